import { describe, expect, it } from "vitest";
import { gradeSkills } from "@/tests/support/practice";
import {
  daysLater,
  firstWeek,
  MONDAY,
  placedLearner,
  playerOf,
  turnTo,
} from "@/tests/support/weeks";
import { newProgress } from "../practice/skill-progress";
import { playSession } from "../simulation/play-session";
import { sumOf } from "../sum-of";
import { addExtraWork } from "./extra-work";
import { recordOf, withRecord } from "./learner";
import { nextStep } from "./next-task";
import { assignAgain } from "./plan-week";
import { showWeek } from "./show-week";
import { rowsOf } from "./week";

const skills = gradeSkills("la");
const languageOnly = (minutes, level = 0, grade = 4) =>
  placedLearner({ grade, level, minutes: { la: minutes } });
const lessonOf = ({ id, subject, grade }) => ({ kind: "learning", subject, grade, skillId: id });
const taskOf = ({ week, learner }) => nextStep(week, learner.course).task;
const play = (state, how, target = taskOf(state)) => playSession(state, target, playerOf(how));
const outline = (week) => week.rows.map((row) => `${row.kind} ${row.skillId}`);

function finish(state, how = "right") {
  while (taskOf(state)) state = play(state, how);
  return state;
}

describe("planning", () => {
  it("fills the minutes with lessons in teaching order, in Kindergarten too", () => {
    const { week } = firstWeek(placedLearner({ grade: 0 }));
    const lessons = week.rows.filter((row) => row.subject === "la").map((row) => row.skillId);
    expect(lessons).toEqual(
      gradeSkills("la", 0)
        .slice(0, 8)
        .map(({ id }) => id),
    );
    expect(sumOf(week.rows, (row) => row.minutes)).toBe(180);
    expect(week.rows[0].points).toBe(8.33);
  });

  it("puts a teacher's skill first, then review, proficiency and new lessons", () => {
    const learner = languageOnly(49);
    const [assigned] = gradeSkills("la", 3);
    learner.assignedSkillIds = [assigned.id];
    learner.skills.set(skills[5].id, newProgress(skills[5], 1));
    learner.skills.set(skills[9].id, { ...newProgress(skills[9]), learned: true });
    const { week } = firstWeek(learner);
    expect(outline(week)).toEqual([
      `learning ${assigned.id}`,
      `learning ${skills[9].id}`,
      `proficiency ${skills[5].id}`,
      `learning ${skills[0].id}`,
    ]);
    expect(week.rows[2]).toMatchObject({ start: 1, target: 3 });
  });

  it("gives afficiency half of what is left, and the next grade the rest", () => {
    const { week } = firstWeek(languageOnly(120, 4));
    expect(week.rows.at(-1)).toMatchObject({ kind: "afficiency", grade: 4, sets: 6, target: 12 });
    expect(week.rows.slice(0, -1).map((row) => row.grade)).toEqual([5, 5, 5, 5]);
  });

  it("prorates the first week", () => {
    expect(firstWeek(languageOnly(105), daysLater(4)).week.rows).toHaveLength(3);
  });

  it("keeps a first week short when a break is announced after points were earned", () => {
    const state = play(firstWeek(languageOnly(105), daysLater(2)), "right");
    state.learner.calendar.holidays = [{ firstDay: "2026-10-14", lastDay: "2026-10-16" }];
    expect(outline(turnTo(state, state.now).week)).toEqual(outline(state.week));
  });

  it("never plans past the stop grade, and reviews the last grade once the course is finished", () => {
    const { week } = firstWeek(languageOnly(1500));
    expect(new Set(week.rows.map((row) => row.grade))).toEqual(new Set([4, 5]));
    const learner = languageOnly(30, 4, 12);
    const finished = withRecord(learner, { ...recordOf(learner, "la", 12), completedAt: MONDAY });
    expect(firstWeek(finished).week.rows).toMatchObject([
      { kind: "afficiency", grade: 12, sets: 3 },
    ]);
  });

  it("aims an afficiency row no higher than the goal, and pays for its sets when it is missed", () => {
    const learner = languageOnly(20, 4, 12);
    const state = firstWeek(withRecord(learner, { ...recordOf(learner, "la", 12), goal: 3 }));
    expect(state.week.rows).toMatchObject([{ start: 0, target: 3, sets: 2 }]);
    const once = play(state, "wrong");
    expect([once.week.points, play(once, "wrong").week.points]).toEqual([50, 100]);
  });

  it("holds a quick learner's pace at 0.4", () => {
    const state = play(firstWeek(languageOnly(60)), "right");
    state.week.rows[0].seconds = 1;
    expect(turnTo(state, daysLater(7)).week.subjects.la.pace).toBe(0.4);
  });

  it("gives a skill a new row when the teacher assigns it again, but only one", () => {
    const learner = languageOnly(30);
    const { id } = skills[20];
    learner.assignedSkillIds = [id];
    const { week, now } = play(firstWeek(learner), "right");
    const again = assignAgain(learner, assignAgain(learner, week, id, now), id, now);
    const rows = again.rows.filter((row) => row.skillId === id);
    expect(rows.map((row) => row.status)).toEqual(["done", "open"]);
  });

  it("gives a slower learner a shorter list, and keeps what was unfinished first", () => {
    const state = play(firstWeek(languageOnly(60)), "right");
    state.week.rows[0].seconds = 3600;
    const { week } = turnTo(state, daysLater(7));
    expect(week.subjects.la.pace).toBe(2);
    expect(outline(week)).toEqual([`learning ${skills[1].id}`, `learning ${skills[2].id}`]);
  });

  it("replaces an unstarted row with a skill assigned in midweek", () => {
    const state = play(firstWeek(languageOnly(30)), "right");
    state.learner.assignedSkillIds = [skills[20].id];
    const { week } = turnTo(state, state.now);
    expect(week.rows).toMatchObject([
      { skillId: skills[0].id, earned: 50 },
      { skillId: skills[20].id, points: 50, byTeacher: true },
    ]);
  });
});

describe("credit", () => {
  it("leads to the subject that is furthest behind", () => {
    const state = firstWeek();
    expect(taskOf(state).subject).toBe("la");
    expect(taskOf(play(state, "right")).subject).toBe("voc");
  });

  it("leads to a proficiency set before a lesson, and to afficiency last", () => {
    const learner = languageOnly(60, 4);
    const [climbing] = gradeSkills("la", 5);
    learner.skills.set(climbing.id, newProgress(climbing, 3));
    const kinds = new Set();
    for (let state = firstWeek(learner); taskOf(state); state = play(state, "right")) {
      kinds.add(taskOf(state).kind);
    }
    expect([...kinds]).toEqual(["proficiency", "learning", "afficiency"]);
  });

  it("credits nothing in a completed grade, or in a week with no assignment", () => {
    const reasonIn = (learner) =>
      play(firstWeek(learner), "right", lessonOf(skills[0])).week.rows.at(-1).reason;
    const learner = languageOnly(30);
    const completed = withRecord(learner, { ...recordOf(learner, "la", 4), completedAt: MONDAY });
    expect(reasonIn(completed)).toBe("completedGrade");
    const resting = languageOnly(30);
    resting.calendar.freezes = [{ firstDay: "2026-10-12", lastDay: "2026-10-18" }];
    expect(reasonIn(resting)).toBe("noAssignment");
  });

  it("labels afficiency above a score only for a learner who attends a center", () => {
    const { learner, week, now } = firstWeek(languageOnly(20, 4, 12));
    learner.enrollments[0].centerAbove = 90;
    const label = (attendsCenter) =>
      showWeek(learner, week, { now, attendsCenter }).assigned[0].centerLabel;
    expect([true, false].map(label)).toEqual(["Do at Learning Center for score above 90", null]);
  });

  it("counts self-chosen work that matches a row, credits new work and explains the rest", () => {
    let state = firstWeek(languageOnly(30));
    state.learner.enrollments[0].stopGrade = 4;
    const chosen = [
      skills[1],
      skills[7],
      skills[7],
      gradeSkills("la", 3)[0],
      gradeSkills("la", 5)[0],
    ];
    for (const skill of chosen) state = play(state, "right", lessonOf(skill));
    expect(state.week.points).toBe(100);
    expect(rowsOf(state.week, "credit")).toMatchObject([{ skillId: skills[7].id, earned: 50 }]);
    const reasons = rowsOf(state.week, "notCredited").map((row) => row.reason);
    expect(reasons).toEqual(["repeat", "skippedGrade", "pastStopGrade"]);
  });

  it("stops at 400 points", () => {
    let state = firstWeek(languageOnly(15));
    for (const skill of skills.slice(0, 5)) state = play(state, "right", lessonOf(skill));
    expect(state.week.points).toBe(400);
    expect(state.week.rows.at(-1).reason).toBe("pointLimit");
    expect(nextStep(state.week, state.learner.course).kind).toBe("finished");
  });

  it("lists a dropped skill, leads to its lesson, and pays nothing for regaining a level", () => {
    const learner = placedLearner({ minutes: { voc: 1 } });
    const [word] = gradeSkills("voc");
    learner.skills.set(word.id, newProgress(word, 1));
    const dropped = play(firstWeek(learner), "wrong");
    const view = showWeek(learner, dropped.week, { now: dropped.now, attendsCenter: false });
    expect(view.dropped).toMatchObject([{ title: word.name, start: 1, current: 0 }]);
    expect(taskOf(dropped)).toMatchObject({ kind: "learning", skillId: word.id, path: 1 });
    expect(play(dropped, "right").week).toMatchObject({ droppedSkillIds: [], points: 0 });
  });

  it("offers another skill after a lesson that does not pass, and closes a stuck row with its points", () => {
    const state = play(firstWeek(languageOnly(30)), "wrong");
    expect(taskOf(state).skillId).toBe(skills[1].id);
    const { week } = finish(state, "wrong");
    expect(week.rows.map((row) => row.status)).toEqual(["stuck", "stuck"]);
    expect(week).toMatchObject({ points: 100, stuckSkillIds: [skills[0].id, skills[1].id] });
    expect(turnTo({ ...state, week }, daysLater(7)).earnings.tokens).toEqual([]);
  });

  it("adds about 25 points of extra work", () => {
    const state = finish(firstWeek());
    const week = addExtraWork(state.learner, state.week);
    expect(sumOf(rowsOf(week, "extra"), (row) => row.points)).toBeCloseTo(25, -1);
    expect(taskOf({ ...state, week }).path).toBe(2);
  });
});

describe("moving up", () => {
  it("completes a grade at its goal, with tokens and an achievement", () => {
    const { learner, earnings } = finish(firstWeek(languageOnly(2 * skills.length, 3)));
    expect(learner.enrollments).toMatchObject([{ currentGrade: 5, stopGrade: 6 }]);
    expect(earnings.tokens).toMatchObject([{ reason: "grade", amount: 10 }]);
    expect(earnings.achievements).toContainEqual(
      expect.objectContaining({ kind: "gradeGoal", grade: 4 }),
    );
  });

  it("moves on without completing after four weeks of being nearly done", () => {
    const learner = languageOnly(15, 4);
    let state = firstWeek(withRecord(learner, { ...recordOf(learner, "la", 4), goal: 101 }));
    const grades = [1, 2, 3, 4].map((weeks) => {
      state = turnTo(finish(state), daysLater(7 * weeks));
      return state.week.subjects.la.grade;
    });
    expect(grades).toEqual([4, 4, 4, 5]);
    expect(recordOf(state.learner, "la", 4).completedAt).toBeNull();
  });
});
