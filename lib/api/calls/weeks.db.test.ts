import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { database } from "@/lib/server/database/client";
import { newId } from "@/lib/server/ids";
import { sweep } from "@/lib/server/jobs/sweep";
import { actOnProblem } from "@/lib/server/practice/act-on-problem";
import { openSession } from "@/lib/server/practice/open-session";
import { reportWhereabouts } from "@/lib/server/practice/report-whereabouts";
import { saveStudyPlan } from "@/lib/server/progress/save-study-plan";
import { getTokens } from "@/lib/server/rewards/get-tokens";
import { getThisWeek } from "@/lib/server/weeks/get-this-week";
import { catchUpWeeks } from "@/lib/server/weeks/sweep-weeks";
import { callApi } from "@/tests/support/call-api";
import {
  makeClass,
  makeContext,
  makeFreeze,
  makeOrganization,
  makeSystemContext,
  makeUser,
  minutesLater,
} from "@/tests/support/factories";
import { gradeSkills, peek, setLevel } from "@/tests/support/practice";
import { daysLater, MONDAY } from "@/tests/support/weeks";

const words = gradeSkills("voc");
const at = (user, now = MONDAY) => makeContext(user, { now });
const send = (name, as, params = {}, now = MONDAY) =>
  callApi(name.startsWith("/") ? name : `/userassignment:${name}`, params, { as, now });
const weeksOf = ({ id }) =>
  database().week.findMany({ where: { learnerId: id }, orderBy: { monday: "asc" } });
const rowsOf = async (learner) =>
  (await send("getUserThisWeekAssignment", learner)).body.assignment.regular_assignment_combined
    .assignment_items;

/** Their first week is two words' lessons. */
async function enroll(account = {}, plan = {}) {
  const learner = await makeUser(account);
  await saveStudyPlan(at(learner), learner, [
    { subject: "voc", startGrade: 4, grades: [], weeklyMinutes: 3, ...plan },
  ]);
  return learner;
}

async function answer(ctx, sessionId) {
  const { address, right } = await peek(sessionId);
  const slot = address.problem_id;
  return actOnProblem(ctx, { sessionId, slot }, { type: "answer", response: right, tryNumber: 1 });
}

async function finishWork(learner, now = MONDAY) {
  const ctx = at(learner, now);
  for (;;) {
    const { next } = await getThisWeek(ctx);
    if (next.kind !== "task") return;
    const { id } = await openSession(ctx, next.task);
    while (!(await answer(ctx, id)).report);
  }
}

describe("a week", () => {
  it("goes from placement through extra work to tokens", async () => {
    const learner = await enroll();
    expect((await send("getNextAssignmentTask", learner)).body.next_assignment_task).toMatchObject({
      type: "learning",
      skill_id: words[0].id,
      path: 1,
    });
    expect((await send("createExtraAssignment", learner)).status).toBe(409);
    await finishWork(learner);
    expect(await rowsOf(learner)).toMatchObject(Array(2).fill({ point: 50, progress: "done" }));
    const sessions = await database().practiceSession.findMany({
      where: { learnerId: learner.id },
    });
    expect(sessions.map(({ points }) => points)).toEqual([50, 50]);

    const [first, second] = await Promise.all(
      [1, 2].map(() => send("createExtraAssignment", learner)),
    );
    expect(first.body.next_assignment_task.path).toBe(2);
    expect(second.body).toEqual(first.body);
    await finishWork(learner);

    const { body } = await send("getUserAssignmentHistory", learner, {}, daysLater(7));
    expect(body.assignment_history).toMatchObject([
      { start_date: "2026-10-12", end_date: "2026-10-18", reward_tokens: 1, deposit_token: false },
    ]);
    expect(body.assignment_history[0].points.total).toBeGreaterThan(100);
    expect((await send("getCompletedWeeks", learner)).body.number_of_weeks).toBe(1);
    const awards = await send("/math-api/api/v1.0/englishNewStudentAwards", learner);
    expect(awards.body.new_student_awards).toMatchObject([
      { achievement: { first_month: { current_award: true, completed_weeks: 1, token: 5 } } },
    ]);
  });

  it("is absent for someone who is not placed, and hidden from strangers", async () => {
    const [unplaced, learner] = [await makeUser({ placedAt: null }), await enroll()];
    expect((await send("getUserThisWeekAssignment", unplaced)).body.assignment).toBeNull();
    expect((await send("createAssignmentForUser", unplaced)).status).toBe(409);
    expect((await send("getDroppedSkills", unplaced, { user_id: learner.id })).status).toBe(404);
  });

  it("asks the assigned skills in a set on its path", async () => {
    const learner = await enroll({}, { grades: [{ grade: 4, level: 2, skip: false }] });
    const { next, assigned } = await getThisWeek(at(learner));
    const { session } = await peek((await openSession(at(learner), next.task)).id);
    expect(session.slots.map((slot) => slot.skillId)).toEqual(assigned.map((row) => row.skillId));
  });

  it("counts five minutes for three of work, fifteen hidden and two more", async () => {
    const learner = await enroll();
    const { id } = await openSession(at(learner), (await getThisWeek(at(learner))).next.task);
    for (const [minute, tabHidden] of [[1.5], [3, true], [18, false], [20]]) {
      await reportWhereabouts(at(learner, minutesLater(minute, MONDAY)), id, { tabHidden });
    }
    expect(await getThisWeek(at(learner))).toMatchObject({ seconds: 300, secondsToday: 300 });
  });

  it("takes an answer into the week in which it arrives", async () => {
    const learner = await enroll();
    const sunday = at(learner, new Date("2026-10-19T06:59:00Z"));
    const { id } = await openSession(sunday, (await getThisWeek(sunday)).next.task);
    await answer(sunday, id);
    await answer(at(learner, new Date("2026-10-19T07:00:00Z")), id);
    expect(await weeksOf(learner)).toMatchObject([
      { firstTries: 1, points: 0 },
      { firstTries: 1, points: 50 },
    ]);
  });

  it("completes a grade once, with its tokens and the honor that it brings", async () => {
    const learner = await makeUser();
    const others = words
      .slice(1)
      .map(({ id }) => ({ id: newId(), learnerId: learner.id, skillId: id }));
    await database().disabledSkill.createMany({ data: others });
    await setLevel(learner, words[0], 4);
    await saveStudyPlan(at(learner), learner, [
      { subject: "voc", startGrade: 4, grades: [], weeklyMinutes: 1 },
    ]);
    await finishWork(learner);
    expect(await getTokens(at(learner))).toEqual({
      balance: 10,
      gradeTokensThisWeek: 10,
      byLastWeek: 0,
    });
    const { assignment } = (await send("getUserThisWeekAssignment", learner)).body;
    expect(assignment.honor_status.voc).toMatchObject({ is_honor: true, is_high_honor: false });
    expect((await weeksOf(learner))[0].subjects.voc.grade).toBe(5);
  });
});

describe("closing", () => {
  it("catches up after a month off, with the freeze and without losing unfinished rows", async () => {
    const learner = await enroll();
    await makeFreeze(learner, "2026-10-26", "2026-11-01");
    await sweep(makeSystemContext({ now: daysLater(35.5) }));
    const weeks = await weeksOf(learner);
    expect(weeks.map(({ kind, closedAt }) => (closedAt ? kind : "open")).join()).toBe(
      "assigned,assigned,frozen,assigned,assigned,open",
    );
    expect(weeks.at(-1).rows.map((row) => row.skillId)).toEqual([words[0].id, words[1].id]);
  });

  it("follows a holiday that is added, and then taken away", async () => {
    const learner = await enroll();
    const days = { firstDay: "2026-10-12", lastDay: "2026-10-16" };
    const holiday = {
      id: newId(),
      organizationId: learner.organization.id,
      name: "Break",
      ...days,
    };
    await database().holiday.create({ data: holiday });
    expect(await getThisWeek(at(learner))).toMatchObject({
      kind: "holiday",
      next: { kind: "none" },
    });
    await database().holiday.delete({ where: { id: holiday.id } });
    expect(await rowsOf(learner)).toHaveLength(2);
  });

  it("pays no token twice, however jobs and visits race", async () => {
    const racer = fc.record({
      who: fc.constantFrom("job", 0, 1),
      day: fc.integer({ min: 7, max: 30 }),
    });
    const property = fc.asyncProperty(
      fc.array(racer, { minLength: 2, maxLength: 6 }),
      async (racers) => {
        const { id: organizationId } = await makeOrganization();
        const learners = [await enroll({ organizationId }), await enroll({ organizationId })];
        for (const [day, learner] of learners.entries()) await finishWork(learner, daysLater(day));
        const job = (now) =>
          catchUpWeeks(makeSystemContext({ now }), { learner: { organizationId } });
        await Promise.all(
          racers.map(({ who, day }) =>
            who === "job" ? job(daysLater(day)) : getThisWeek(at(learners[who], daysLater(day))),
          ),
        );
        await job(daysLater(30));
        for (const [index, learner] of learners.entries()) {
          expect((await getTokens(at(learner))).balance).toBe(1 + [3, 2][index]);
          const closed = (await weeksOf(learner)).map(({ closedAt }) => closedAt !== null);
          expect(closed).toEqual([true, true, true, true, false]);
        }
      },
    );
    await fc.assert(property, { numRuns: 12 });
  });
});

describe("staff", () => {
  async function classOfOne(account = {}) {
    const learner = await enroll(account);
    const teacher = await makeUser({ role: "tutor", organizationId: learner.organization.id });
    await makeClass(teacher, [learner]);
    return { learner, teacher };
  }

  it("assign a skill of any grade, again if need be, which goes once it is done", async () => {
    const { learner, teacher } = await classOfOne();
    const params = { user_ids: [learner.id], skill_id: gradeSkills("voc", 0)[0].id };
    expect((await send("assignSkill", learner, params)).status).toBe(403);
    expect((await send("assignSkill", await makeUser({ role: "tutor" }), params)).status).toBe(404);
    await send("assignSkill", teacher, params);
    expect(await rowsOf(learner)).toMatchObject([
      { grade: 0, assigned_by_teacher: true },
      { grade: 4 },
    ]);
    await finishWork(learner);
    await send("assignSkill", teacher, params);
    expect((await getThisWeek(at(learner))).next).toMatchObject({ task: { grade: 0 } });
    await finishWork(learner);
    const { assigned } = await getThisWeek(at(learner, daysLater(7)));
    expect(assigned.filter((row) => row.byTeacher)).toEqual([]);
  });

  it("mark a row for the center, only for a learner who attends one", async () => {
    const mark = ({ learner, teacher }) =>
      send("markRowForLearningCenter", teacher, {
        user_id: learner.id,
        row_id: words[0].id,
        at_learning_center: true,
      });
    expect((await mark(await classOfOne())).status).toBe(409);
    const { learner, teacher } = await classOfOne({ isPhysicalLcUser: true });
    await mark({ learner, teacher });
    expect((await rowsOf(learner)).map((row) => row.learning_center_label)).toEqual([
      "Learning Center",
      null,
    ]);
    await finishWork(learner);
    const where = { learnerId: learner.id, atCenter: true };
    expect(await database().practiceSession.findMany({ where })).toMatchObject([
      { skillId: words[0].id },
    ]);
  });

  it("redeem tokens once for each request, and never below zero", async () => {
    const [learner, admin] = [await enroll(), await makeUser({ role: "admin" })];
    await finishWork(learner);
    await getThisWeek(at(learner, daysLater(7)));
    const redeem = (request_id) =>
      send("/usertokens:redeemTokens", admin, { user_id: learner.id, amount: 3, request_id });
    const replies = await Promise.all(["same", "same"].map(redeem));
    expect(replies.map(({ body }) => body.balance)).toEqual([1, 1]);
    expect((await redeem("other")).body.message).toBe("Robin has only 1 token.");
  });
});
