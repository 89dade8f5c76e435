import fc from "fast-check";
import { expect, it } from "vitest";
import { daysLater, firstWeek, placedLearner, playerOf, turnTo } from "@/tests/support/weeks";
import { skillsOf } from "../course/course";
import { newProgress } from "../practice/skill-progress";
import { pickOne, seededRandom } from "../random";
import { isAllProficient } from "../scoring/standing";
import { playSession } from "../simulation/play-session";
import { sumOf } from "../sum-of";
import { addExtraWork } from "./extra-work";
import { canPractice, recordOf, standingOf, withRecord } from "./learner";
import { nextStep } from "./next-task";
import { sharePoints } from "./points";
import { hasAssignment, isOpen, rowsOf } from "./week";

const cents = (values: number[]) => sumOf(values, (value) => Math.round(value * 100));
const assignedCents = (week) => cents(rowsOf(week, "assigned").map((row) => row.points));

const situations = (mostMinutes: number) =>
  fc.record({
    grade: fc.constantFrom(0, 4),
    la: fc.integer({ min: 1, max: mostMinutes }),
    voc: fc.integer({ min: 1, max: mostMinutes }),
    lowest: fc.integer({ min: 0, max: 5 }),
    weekday: fc.integer({ min: 0, max: 6 }),
    seed: fc.nat(),
  });

function begin({ grade, la, voc, lowest, weekday, seed }) {
  const random = seededRandom(seed);
  const learner = placedLearner({ grade, minutes: { la, voc } });
  for (const [subject, top] of [
    ["la", 4],
    ["voc", 5],
  ] as const) {
    for (const skill of skillsOf(learner.course, grade, subject)) {
      const level = Math.min(top, lowest + Math.floor(random() * 3));
      learner.skills.set(skill.id, newProgress(skill, level));
    }
  }
  return firstWeek(learner, daysLater(weekday));
}

/** Something that staff might do in the middle of a week. */
function meddle({ learner, week }, random) {
  const row = pickOne(week.rows.filter(isOpen), random);
  if (!row) return learner;
  const other = pickOne(skillsOf(learner.course, 3, row.subject), random);
  return pickOne(
    [
      { ...learner, disabledSkillIds: new Set([...learner.disabledSkillIds, row.skillId]) },
      { ...learner, assignedSkillIds: [...new Set([...learner.assignedSkillIds, other.id])] },
      { ...learner, assignedSkillIds: [] },
      withRecord(learner, { ...recordOf(learner, row.subject, row.grade), locked: true }),
      {
        ...learner,
        enrollments: learner.enrollments.map((each) => ({ ...each, weeklyMinutes: 9 })),
      },
    ],
    random,
  );
}

it("shares points exactly, whatever the weights", () => {
  const weights = fc.array(fc.double({ min: 0.1, max: 500, noNaN: true }), {
    minLength: 1,
    maxLength: 400,
  });
  fc.assert(
    fc.property(weights, (each) => {
      const shares = sharePoints(100, each);
      expect(cents(shares)).toBe(10_000);
      expect(Math.min(...shares)).toBeGreaterThanOrEqual(0);
    }),
  );
});

it("plans rows that total exactly 100.00, each with its own id", () => {
  fc.assert(
    fc.property(situations(600), (situation) => {
      const { week } = begin(situation);
      expect(assignedCents(week)).toBe(10_000);
      expect(new Set(week.rows.map(({ id }) => id)).size).toBe(week.rows.length);
    }),
  );
});

it("never dead-ends while work remains, however the learner answers and staff meddle", () => {
  const answers = fc.constantFrom("right", "wrong", "mixed");
  fc.assert(
    fc.property(situations(20), answers, (situation, how) => {
      const random = seededRandom(situation.seed);
      const player = playerOf(how === "mixed" ? situation.seed : how);
      let state = begin(situation);
      for (let sessions = 0; state.week.rows.some(isOpen); sessions++) {
        expect(sessions).toBeLessThan(300);
        const before = state.week.points;
        const step = nextStep(state.week, state.learner.course);
        expect(step.kind).toBe("task");
        const { task } = step;
        expect(canPractice(state.learner, task)).toBe(true);
        if (task.kind === "afficiency") {
          expect(isAllProficient(standingOf(state.learner, task.subject, task.grade))).toBe(true);
        }
        // This throws if the session has nothing to ask.
        state = playSession(state, task, player);
        if (sessions < 6 && random() < 0.4) {
          state = turnTo({ ...state, learner: meddle(state, random) }, state.now);
        } else if (state.week.points === 100 && !state.week.rows.some(isOpen)) {
          state = { ...state, week: addExtraWork(state.learner, state.week) };
        }
        expect(state.week.points).toBeGreaterThanOrEqual(before);
        expect(cents(state.week.rows.map((row) => row.earned))).toBe(cents([state.week.points]));
        if (hasAssignment(state.week)) expect(assignedCents(state.week)).toBe(10_000);
      }
      expect(cents(rowsOf(state.week, "assigned").map((row) => row.earned))).toBe(
        assignedCents(state.week),
      );
    }),
    { numRuns: 150 },
  );
});
