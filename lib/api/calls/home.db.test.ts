import { expect, test, vi } from "vitest";
import { packDashboard, showDashboard, unpackDashboard } from "@/lib/domain/home/shown-dashboard";
import type { Actor, Db } from "@/lib/server/context";
import { database } from "@/lib/server/database/client";
import { getDashboard } from "@/lib/server/home/get-dashboard";
import { newId } from "@/lib/server/ids";
import { callApi } from "@/tests/support/call-api";
import {
  makeContext,
  makeOrganization,
  makeUser,
  minutesLater,
  NOW,
} from "@/tests/support/factories";
import {
  joinPeers,
  makeAppointment,
  makeGradeGoal,
  makeStudent,
  makeStudents,
} from "@/tests/support/peers";

const NEXT_WEEK = minutesLater(7 * 24 * 60);

const finish = (learner: Actor, points: number, firstTriesRight = 10) =>
  database().week.updateMany({
    where: { learnerId: learner.id },
    data: { points, completedAt: NOW, firstTries: 10, firstTriesRight },
  });

test("the whole dashboard takes two round trips", async () => {
  const learners = await makeStudents((await makeOrganization()).id, 5);
  await joinPeers(learners);
  const $queryRaw = vi.fn(database().$queryRaw.bind(database()));
  const dashboard = await getDashboard(
    makeContext(learners[0], { db: { $queryRaw } as unknown as Db }),
  );
  expect($queryRaw).toHaveBeenCalledTimes(2);
  expect(Object.values(dashboard!).filter((card) => card === null || card === "failed")).toEqual(
    [],
  );
});

test("the dashboard reaches the page unchanged, dates included", async () => {
  const learners = await makeStudents((await makeOrganization()).id, 5);
  await joinPeers(learners);
  await makeGradeGoal(learners[1]);
  await makeAppointment(learners[0], minutesLater(60), null);
  const shown = showDashboard((await getDashboard(makeContext(learners[0])))!);
  expect(shown.appointments).toMatchObject([{ startsAt: minutesLater(60) }]);
  expect(unpackDashboard(packDashboard(shown))).toEqual(shown);
});

test("a card that fails leaves the rest standing", async () => {
  const learner = await makeStudent();
  await database().$executeRaw`ALTER TABLE "Goal" RENAME TO "LostGoal"`;
  const dashboard = await getDashboard(makeContext(learner)).finally(
    () => database().$executeRaw`ALTER TABLE "LostGoal" RENAME TO "Goal"`,
  );
  expect(Object.keys(dashboard!).filter((card) => dashboard![card] === "failed")).toEqual([
    "goals",
  ]);
});

test("performers and winners stay inside the organisation, and leave out guessers", async () => {
  const [me, best, guesser] = await makeStudents((await makeOrganization()).id, 3);
  await finish(me, 100, 4);
  await finish(best, 210);
  await finish(guesser, 300, 3);
  await finish(await makeStudent(), 400);
  const top = "GET /weeklytopperformers/{count}/min_points/{points}/limit";
  expect((await callApi(top, { count: 200, points: 100 }, { as: me })).body.data).toEqual([
    { user_display_name: "Kid1 T.", points: { total: 210 } },
    { user_display_name: "Kid0 T.", points: { total: 100 } },
  ]);
  const { body } = await callApi(
    "/homepageinfo:getProgressSummary",
    {},
    { as: me, now: NEXT_WEEK },
  );
  expect(body.data).toMatchObject({
    tokens_by_last_week: 3,
    last_week_top_performers: [{ tokens: 3, points: { total: 210 } }, { tokens: 2 }],
  });
});

test.each([
  ["INDIVIDUAL", { stars: 2, goals: 1, honors: 1, tokens: 0 }],
  ["AFTERSCHOOL", { stars: 2, goals: 0, honors: 1, tokens: null }],
  ["SCHOOL", { stars: 0, goals: 0, honors: 0, tokens: null }],
] as const)("the calls hide what the %s license hides", async (license, expected) => {
  const as = await makeStudent({
    organizationId: (await makeOrganization({ license })).id,
    schoolGrade: 0,
  });
  const owned = () => ({ id: newId(), learnerId: as.id, createdAt: NOW });
  await database().goal.create({
    data: { ...owned(), day: "2026-12-01", laGrade: 0, laScore: 50, reward: "Zoo" },
  });
  for (const kind of ["honor", "highHonor"] as const) {
    await database().achievement.create({
      data: { ...owned(), kind, subject: "la", grade: 0, reference: "2026-11-05" },
    });
  }
  const ask = async (name) => (await callApi(name, {}, { as })).body;
  const { new_honor_students: students } = await ask("/userassignment:getNewHonorStudents");
  expect(students.new_honor_user_list).toEqual([]);
  expect({
    stars: (await ask("/userassignment:getAfficientStar")).afficient_star.length,
    goals: (await ask("/usergoal:getUserGoal")).my_goal.length,
    honors: students.new_high_honor_user_list.length,
    tokens: (await ask("/homepageinfo:getProgressSummary")).data.completion_tokens,
  }).toEqual(expected);
});

test("a meeting's link is given only to its learner, and only on time", async () => {
  const as = await makeUser();
  const link = "https://meet.example/room";
  const { id } = await makeAppointment(as, minutesLater(60), link);
  const { body } = await callApi("/upcomingappointments:getUpcomingAppointments", {}, { as });
  expect(JSON.stringify(body)).not.toContain(link);
  const { date, time } = body.appointments[0].appointmentInfo;
  const join = (appointmentInfo, minutes: number, user = as) =>
    callApi(
      "/upcomingappointments:joinClass",
      { appointmentInfo },
      { as: user, now: minutesLater(minutes) },
    );
  const links: unknown[] = [];
  for (const minutes of [49, 50, 89, 90])
    links.push((await join({ date, time }, minutes)).body.zoom_link);
  expect(links).toEqual([null, link, link, null]);
  expect((await join({ id }, 60, await makeUser())).status).toBe(404);
  const notWeb = await makeAppointment(as, NOW, "javascript:void(0)");
  expect((await join({ id: notWeb.id }, 0)).body.zoom_link).toBeNull();
});
