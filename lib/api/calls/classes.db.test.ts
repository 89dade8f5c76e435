import { describe, expect, it } from "vitest";
import { listClassLearners } from "@/lib/server/classes/list-class-learners";
import { listClasses } from "@/lib/server/classes/list-classes";
import { database } from "@/lib/server/database/client";
import { openClassDoor } from "@/lib/server/picture-sign-in/picture-classes";
import { callApi } from "@/tests/support/call-api";
import { makeClassroom } from "@/tests/support/classroom";
import {
  makeClass,
  makeContext,
  makeFreeze,
  makeSystemContext,
  makeUser,
  minutesLater,
} from "@/tests/support/factories";

describe("a class", () => {
  it("is made in the teacher's own school only", async () => {
    const as = await makeUser({ role: "tutor" });
    const details = { name: " Owls\n", school_grade: 0 };
    await callApi("/classes:createClass", details, { as });
    const organization_id = (await makeUser()).organization.id;
    const elsewhere = await callApi(
      "/classes:createClass",
      { ...details, organization_id },
      { as },
    );
    expect(elsewhere.status).toBe(404);
    expect(await listClasses(makeContext(as))).toMatchObject([{ name: "Owls", schoolGrade: 0 }]);
  });

  it("opens to a co-teacher of the same school, and keeps its last teacher", async () => {
    const { teacher: as, classId, ada } = await makeClassroom();
    const colleague = await makeUser({ role: "tutor", organizationId: as.organization.id });
    const set = async (teacher_id: string, teaches: boolean) =>
      (await callApi("/classes:setTeacher", { class_id: classId, teacher_id, teaches }, { as }))
        .status;
    await expect(listClassLearners(makeContext(colleague), classId)).rejects.toThrow("not found");
    expect(await set(as.id, false)).toBe(409);
    expect(await set((await makeUser({ role: "tutor" })).id, true)).toBe(404);
    expect(await set(ada.id, true)).toBe(404);
    expect(await set(colleague.id, true)).toBe(200);
    expect(await listClassLearners(makeContext(colleague), classId)).toHaveLength(2);
  });

  it("takes only learners whom the teacher already has", async () => {
    const { teacher: as, classId, ada } = await makeClassroom();
    const stranger = await makeUser({ organizationId: as.organization.id });
    const other = await makeClass(as, []);
    const move = { from_class_id: classId, to_class_id: other.id };
    const both = { ...move, user_ids: [ada.id, stranger.id] };
    expect((await callApi("/classes:moveLearners", both, { as })).status).toBe(404);
    await callApi("/classes:moveLearners", { ...move, user_ids: [ada.id] }, { as });
    expect(await listClassLearners(makeContext(as), other.id)).toMatchObject([{ id: ada.id }]);
    expect(await listClassLearners(makeContext(as), classId)).toMatchObject([{ name: "Ben Liu" }]);
  });

  it("moves up once a year, however many classes a learner is in", async () => {
    const { teacher: as, classId, ada, ben } = await makeClassroom({ schoolGrade: 0 });
    await database().user.update({ where: { id: ben.id }, data: { schoolGrade: 12 } });
    const class_ids = [classId, (await makeClass(as, [ada])).id];
    const grades = async (days: number) => {
      const now = minutesLater(days * 24 * 60);
      await callApi("/classes:startSchoolYear", { class_ids }, { as, now });
      return (await listClassLearners(makeContext(as), classId)).map((each) => each.schoolGrade);
    };
    expect(await grades(0)).toEqual([12, 1]);
    expect(await grades(10)).toEqual([12, 1]);
    expect(await grades(365)).toEqual([12, 2]);
  });
});

describe("picture sign-in", () => {
  async function pictureClass() {
    const room = await makeClassroom({ schoolGrade: 0 });
    const turn = (enabled: boolean) =>
      callApi(
        "/classes:setPictureSignIn",
        { class_id: room.classId, enabled },
        { as: room.teacher },
      );
    await turn(true);
    const db = database();
    const code = (await db.class.findUniqueOrThrow({ where: { id: room.classId } })).signInCode!;
    const right = (await db.user.findUniqueOrThrow({ where: { id: room.ada.id } })).picturePassword;
    const tap = (pictures: number[], now?: Date) =>
      callApi(
        "/userauth:loginWithPictures",
        { class_code: code, user_id: room.ada.id, pictures },
        { now },
      );
    return { ...room, turn, code, right, tap };
  }

  it("shows K–2 learners by first name and initial, and nothing that signs them in", async () => {
    const { code, ada, ben } = await pictureClass();
    await database().user.update({ where: { id: ben.id }, data: { schoolGrade: 3 } });
    const door = await openClassDoor(makeSystemContext(), ` ${code.toLowerCase()}-`);
    expect(door?.children).toEqual([{ id: ada.id, name: "Ada O.", animal: expect.anything() }]);
  });

  it("takes the right pictures in order, until the teacher turns it off", async () => {
    const { tap, right, turn } = await pictureClass();
    expect((await tap(right.toReversed())).status).toBe(400);
    expect((await tap(right)).headers.get("set-cookie")).toContain("session-token=ey");
    await turn(false);
    expect((await tap(right)).status).toBe(404);
  });

  it("reminds of a subscription that is about to end, as a password sign-in does", async () => {
    const { tap, right, ada } = await pictureClass();
    expect((await tap(right)).body.expiry_reminder).toBeNull();
    const subscriptionEnd = "2026-10-16";
    await database().user.update({ where: { id: ada.id }, data: { subscriptionEnd } });
    expect((await tap(right)).body).toMatchObject({
      expiry_reminder: subscriptionEnd,
      current_school_grade: 0,
    });
  });

  it("slows guessing down", async () => {
    const { tap, right } = await pictureClass();
    for (let guess = 0; guess < 5; guess++) await tap([0, 0, 0]);
    expect((await tap(right)).status).toBe(429);
    expect((await tap(right, minutesLater(1))).status).toBe(200);
  });

  it("does not get round a freeze", async () => {
    const { tap, right, ada } = await pictureClass();
    await makeFreeze(ada, "2026-10-01", "2026-10-31");
    const reply = await tap(right);
    expect([reply.status, reply.headers.get("set-cookie")]).toEqual([409, null]);
  });
});
