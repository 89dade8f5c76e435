import { describe, expect, it } from "vitest";
import { daysLater, firstWeek, placedLearner, turnTo } from "@/tests/support/weeks";
import { turnWeeks } from "../assignments/turn-weeks";
import { sumOf } from "../sum-of";
import { awardViews, decideAward } from "./awards";
import { gradeScoreAt, honorOf, honorTargets, positionOf, quarterOf, starsFor } from "./honors";
import { assignmentTokens, GRADE_TOKENS, isGuessing, winnerTokens } from "./tokens";

const YEAR = { schoolYearStart: "08-25", schoolYearEnd: "06-10" };
const result = (points, right = 80) => ({ points, firstTries: 100, firstTriesRight: right });

/** Closes one week for each total, and gathers what they paid. */
function live(totals: number[], learner = placedLearner()) {
  let state = firstWeek(learner);
  const [tokens, awards] = [[], []];
  for (const [index, points] of totals.entries()) {
    const week = { ...state.week, ...result(points) };
    state = turnTo({ ...state, week }, daysLater(7 * (index + 1)));
    tokens.push(...state.earnings.tokens);
    awards.push(...state.earnings.awards);
  }
  const paid = (reason) => sumOf(tokens, (each) => (each.reason === reason ? each.amount : 0));
  return { week: state.week, paid, awards };
}

describe("tokens", () => {
  it.each([
    [99.99, 80, 0],
    [100, 40, 1],
    [100, 39, 0],
    [250, 80, 2],
    [400, 80, 3],
  ])("%d points with %d%% right pay %d", (points, right, tokens) => {
    expect(assignmentTokens(result(points, right))).toBe(tokens);
  });

  it("make 86 for 36 weeks at 100 and two completed grades", () => {
    const { paid } = live(Array(36).fill(100));
    expect(paid("assignment") + paid("streak") + 2 * GRADE_TOKENS).toBe(86);
  });

  it("restart the streak after a short week, but not after a holiday", () => {
    expect(live([100, 100, 99, 100]).week.streak).toBe(1);
    const learner = placedLearner();
    learner.calendar.holidays = [{ firstDay: "2026-10-26", lastDay: "2026-10-30" }];
    const { week, awards } = live([100, 100, 0, 100, 100], learner);
    expect(week.streak).toBe(4);
    expect(awards).toMatchObject([{ period: "firstMonth", achieved: true, lastDay: "2026-11-15" }]);
  });

  it("keep the streak through a week in which there was nothing to assign", () => {
    const learner = placedLearner();
    learner.disabledSkillIds = new Set(learner.course.skills.keys());
    const state = firstWeek(learner);
    const { week } = turnTo({ ...state, week: { ...state.week, streak: 3 } }, daysLater(7));
    expect(week).toMatchObject({ streak: 3, fullWeeks: 0 });
  });

  it("are lost with the streak by guessing, of which a learner is told from the tenth try", () => {
    const tries = (firstTries) => ({ points: 10, firstTries, firstTriesRight: 3 });
    expect([9, 10].map((count) => isGuessing(tries(count)))).toEqual([false, true]);
    const state = firstWeek();
    const week = { ...state.week, ...result(100, 39), streak: 9 };
    const turned = turnTo({ ...state, week }, daysLater(7));
    expect([turned.week.streak, turned.earnings.tokens]).toEqual([0, []]);
  });

  it("go to the top three, the earlier of a tie first, and never to a guesser", () => {
    const weeks = [
      { name: "late", ...result(100), completedAt: daysLater(3) },
      { name: "guesser", ...result(400, 20), completedAt: daysLater(0) },
      { name: "early", ...result(100), completedAt: daysLater(1) },
      { name: "last", ...result(100), completedAt: daysLater(4) },
      { name: "most", ...result(130), completedAt: daysLater(5) },
    ];
    const paid = winnerTokens(weeks).map(([week, { amount }]) => `${week.name} ${amount}`);
    expect(paid).toEqual(["most 3", "early 2", "late 1"]);
  });
});

describe("new-student awards", () => {
  it("pay 5, 10 and 30, and allow two short weeks in the quarter but none in the month", () => {
    expect(live(Array(52).fill(100)).paid("award")).toBe(45);
    const { awards } = live([0, 0, ...Array(11).fill(100)]);
    expect(awards.map((award) => award.achieved)).toEqual([false, true]);
  });

  it("double for passing the fixed advance, or with 20 others, three quarters of them", () => {
    const subjects = { la: { grade: 4, highestScore: 30, origin: 4 } };
    const week = { ...firstWeek().week, subjects, fullWeeks: 4, fullWeeksDone: 4 };
    const others = (ahead) =>
      Array.from({ length: 20 }, (_, index) => ({
        period: "firstMonth",
        subjects: { la: { start: 2, end: index < ahead ? 2.5 : 2.1 } },
      }));
    expect([[], others(5), others(6)].map((each) => decideAward(week, each).high)).toEqual([
      true,
      true,
      false,
    ]);
  });

  it("do not double for only equalling the advance, wherever the learner began", () => {
    const week = { ...firstWeek().week, fullWeeks: 4, fullWeeksDone: 4 };
    const doubled = Array.from({ length: 75 }, (_, score) => {
      const origin = positionOf({ grade: 3, highestScore: score });
      const subjects = { la: { grade: 3, highestScore: score + 25, origin } };
      const others = Array(20).fill({
        period: "firstMonth",
        subjects: { la: { start: 2.1, end: 2.35 } },
      });
      return [[], others].some((each) => decideAward({ ...week, subjects }, each).high);
    });
    expect(doubled).not.toContain(true);
  });

  it("measure no advance in being placed again", () => {
    const { week, now } = firstWeek();
    const again = turnWeeks(placedLearner({ grade: 6 }), [week], now, {
      pastAwards: [],
      placed: true,
    });
    expect(awardViews(again.week, [], [])[0].subjects.la).toEqual({
      start: 6,
      end: 6,
      target: 6.25,
    });
  });

  it("count from the first full week", () => {
    const { week } = firstWeek(placedLearner(), daysLater(2));
    expect(awardViews(week, [], [])[0]).toMatchObject({ state: "current", lastDay: "2026-11-15" });
  });
});

describe("honors", () => {
  it("ask a fourth grader at midyear for grade 4 complete, or grade 5 with 50", () => {
    const targets = honorTargets(4, YEAR, "2026-12-20", 12);
    expect(gradeScoreAt(targets.honor)).toEqual({ grade: 5, highestScore: 0 });
    expect(gradeScoreAt(targets.highHonor)).toEqual({ grade: 5, highestScore: 50 });
    expect([4.99, 5, 5.5].map((at) => honorOf(at, targets))).toEqual([null, "honor", "highHonor"]);
    expect(honorOf(4, targets, ["honor"])).toBe("honor");
  });

  it("work in Kindergarten, and are capped at the top grade's goal", () => {
    expect(honorTargets(0, YEAR, "2026-09-01", 12).honor).toBe(0.75);
    expect(honorTargets(12, YEAR, "2027-05-01", 12).highHonor).toBe(12.96);
  });

  it("run through the summer, and in a school year that follows the calendar", () => {
    expect(quarterOf(YEAR, "2027-07-04")).toEqual({ lastDay: "2027-08-24", share: 1 });
    const southern = { schoolYearStart: "02-01", schoolYearEnd: "12-15" };
    expect(quarterOf(southern, "2026-12-01")).toEqual({ lastDay: "2026-12-15", share: 1 });
  });

  it("fill stars at 20, 40, 60, 80 and the goal", () => {
    expect([19.99, 20, 79, 97.9, 98].map((score) => starsFor(score, 98))).toEqual([0, 1, 3, 4, 5]);
  });
});
