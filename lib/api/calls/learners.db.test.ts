import { describe, expect, it } from "vitest";
import { findActor } from "@/lib/server/access/to-actor";
import type { Actor } from "@/lib/server/context";
import { database } from "@/lib/server/database/client";
import { getLearnerSettings } from "@/lib/server/learners/get-learner-settings";
import { eraseLearner } from "@/lib/server/privacy/erase-learner";
import { callApi, tokenFor } from "@/tests/support/call-api";
import { makeClassroom } from "@/tests/support/classroom";
import { dumpTables } from "@/tests/support/database";
import { makeContext, makeUser, PASSWORD } from "@/tests/support/factories";

const logIn = async ({ username }: Actor, password = PASSWORD) =>
  (await callApi("/userauth:login", { username, password })).status;

async function room() {
  const { teacher: as, ada, ben } = await makeClassroom({ placedAt: null });
  const settings = () => getLearnerSettings(makeContext(as), ada.id);
  return { as, ada, ben, user_ids: [ada.id], settings };
}

describe("what a teacher does to learners", () => {
  it("reprints a card, which resets that learner alone and signs them out", async () => {
    const { as, ada, ben, user_ids } = await room();
    const token = await tokenFor(ada);
    const { body } = await callApi("/learners:issueSignInCards", { user_ids }, { as });
    expect((await callApi("/userauth:userByToken", {}, { token })).status).toBe(401);
    expect(await logIn(ada)).toBe(401);
    expect(await logIn(ada, body.cards[0]!.password!)).toBe(200);
    expect(await logIn(ben)).toBe(200);
  });

  it("cannot reset a stranger, a colleague or themselves", async () => {
    const { as, ada } = await room();
    const organizationId = as.organization.id;
    const others = [{ organizationId }, { organizationId, role: "admin" as const }].map(makeUser);
    for (const { id } of [as, ...(await Promise.all(others))]) {
      const reply = await callApi("/learners:issueSignInCards", { user_ids: [ada.id, id] }, { as });
      expect(reply.status).toBe(404);
    }
    expect(await logIn(ada)).toBe(200);
  });

  it("archives and restores", async () => {
    const { as, ada, user_ids } = await room();
    await callApi("/learners:archiveLearners", { user_ids, archived: true }, { as });
    expect(await logIn(ada)).toBe(401);
    await callApi("/learners:archiveLearners", { user_ids, archived: false }, { as });
    expect(await logIn(ada)).toBe(200);
  });

  it("sets minutes ahead of placement, and places in Kindergarten", async () => {
    const { as, user_ids, settings } = await room();
    const minutes = { user_ids, la_minutes: 45, voc_minutes: 20 };
    await callApi("/learners:setWeeklyMinutes", minutes, { as });
    await callApi("/learners:placeLearners", { user_ids, la_grade: 0, voc_grade: "keep" }, { as });
    await callApi("/learners:placeLearners", { user_ids, la_grade: "keep", voc_grade: 2 }, { as });
    expect((await settings()).learner).toMatchObject({
      placed: true,
      subjects: { la: { grade: 0, weeklyMinutes: 45 }, voc: { grade: 2, weeklyMinutes: 20 } },
    });
  });

  it("sends a placed learner to placement, and placing directly calls it off", async () => {
    const { as, ada, user_ids } = await room();
    const place = { user_ids, la_grade: "school", voc_grade: "school" } as const;
    const mayTest = async () => (await findActor(database(), { id: ada.id }))?.toggles.startATest;
    await callApi("/learners:placeLearners", place, { as });
    await callApi("/learners:sendToPlacement", { user_ids }, { as });
    expect(await mayTest()).toBe(true);
    await callApi("/learners:placeLearners", place, { as });
    expect(await mayTest()).toBe(false);
  });

  it("locks a grade, and sets the time allowance and a goal score", async () => {
    const { as, user_ids, settings } = await room();
    const course = { user_ids, section_types: ["ae.voc" as const], grade_id: 0 };
    await callApi("/learners:placeLearners", { user_ids, la_grade: 0, voc_grade: 0 }, { as });
    await callApi("/learners:lockGrade", { ...course, locked: true }, { as });
    await callApi("/learners:setGradeGoal", { ...course, user_grade_goal: 80 }, { as });
    await callApi("/learners:setTimeAllowance", { user_ids, time_allowance: "double" }, { as });
    expect(await settings()).toMatchObject({
      lockedGrades: [{ subject: "voc", grade: 0 }],
      gradeGoals: { la: 95, voc: 80 },
      learner: { timeAllowance: "double" },
    });
  });

  it("keeps one goal a day, and refuses an empty or a past one", async () => {
    const { as, user_ids, settings } = await room();
    const la = { grade_id: 0, score: 90 };
    const goal = { user_ids, goal_date: "2026-10-14", la, voc: null, reward: "A book" };
    const set = async (change: object) =>
      (await callApi("/learners:setGoal", { ...goal, ...change }, { as })).status;
    expect([await set({ la: null }), await set({ goal_date: "2026-10-13" })]).toEqual([400, 400]);
    await set({});
    await set({ reward: "A kite" });
    const { goals } = await settings();
    expect(goals).toMatchObject([{ laGrade: 0, laScore: 90, vocGrade: null, reward: "A kite" }]);
    const remove = (by: Actor) =>
      callApi("/learners:removeGoal", { goal_id: goals[0]!.id }, { as: by });
    expect((await remove(await makeUser({ role: "tutor" }))).status).toBe(404);
    await remove(as);
    expect((await settings()).goals).toEqual([]);
  });

  it("is logged, and the log forgets a learner who is erased", async () => {
    const { as, ada } = await room();
    const details = { user_id: ada.id, first_name: "Quenby", last_name: "", email: null };
    const change = { ...details, username: "quenby1", school_grade: 0 };
    await callApi("/learners:updateLearner", change, { as });
    const log = () =>
      database().auditEntry.findMany({ where: { actorId: as.id }, include: { subjects: true } });
    expect(await log()).toMatchObject([{ subjects: [{ userId: ada.id }] }]);

    await eraseLearner(makeContext(await makeUser({ role: "admin" })), ada.id, "quenby1");
    expect(await log()).toMatchObject([{ subjectCount: 1, subjects: [] }]);
    expect(JSON.stringify(await dumpTables())).not.toMatch(/quenby/i);
  });
});
