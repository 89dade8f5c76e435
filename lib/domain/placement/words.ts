// Results and plans as a parent would want them told. Pages and mail share these.
import { fullName } from "../classes/names";
import { gradeName } from "../course/grades";
import { SUBJECT_NAMES } from "../course/subjects";
import { DEFAULT_WEEKLY_MINUTES } from "../practice/study-plan";
import type { PlacementPlan } from "./placement-plan";
import { FEWEST_ANSWERS, passes, recommendation, speedLabel } from "./score-test";
import { isFinished, type SubjectStanding, type TestRecord } from "./views";

export const READING_THE_FIGURES =
  "Accuracy is the share of right answers. A speed above 1.00 is quicker than the time allowed. The region sums up both, from 1 (strongest) to 6.";

export function percent(share: number): string {
  return `${(share * 100).toFixed(2)}%`;
}

export function speedText({ speed, timeFactor }: Pick<TestRecord, "speed" | "timeFactor">): string {
  return `${speed.toFixed(2)} (${timeFactor === null ? "untimed" : speedLabel(speed)})`;
}

export function recommendationText({ subject, region }: TestRecord): string {
  return region === null ? "Inconclusive" : recommendation(subject, region);
}

export function partTitle({ part, grade }: Pick<TestRecord, "part" | "grade">): string {
  return `Part ${part}: ${gradeName(grade)}`;
}

export function dayAndTime(instant: Date, timeZone: string): string {
  return instant.toLocaleString("en-US", { timeZone, dateStyle: "medium", timeStyle: "short" });
}

/** A trial may not have given a name yet. */
export function learnerName(learner: {
  firstName: string;
  lastName: string;
  username: string;
}): string {
  return fullName(learner) || learner.username;
}

export function explainResult(test: TestRecord): string {
  const { subject, region, answered, right } = test;
  if (region === null) {
    return `Fewer than ${FEWEST_ANSWERS} problems were answered, which is too few to tell anything. The test can be taken again.`;
  }
  const work = `${gradeName(test.grade)} ${SUBJECT_NAMES[subject]}`;
  const slow = test.timeFactor !== null && speedLabel(test.speed) === "Slow";
  const tally = `${right} of ${answered} answers were right${slow ? ", at a slow pace" : ""}.`;
  if (recommendation(subject, region) === "No Review") return `${tally} ${work} is well in hand.`;
  if (passes(subject, region)) return `${tally} ${work} needs only a quick review.`;
  return `${tally} There is more to learn in ${work}.`;
}

const LEVEL_WORDS = [
  "from the first lesson",
  "with practice on every word, since many are familiar but not yet secure",
  "with a quick review, since most of its words are already known",
];

export function explainPlan(plan: PlacementPlan, name: string, schoolGrade: number): string[] {
  const { subject, startGrade, grades } = plan;
  const start = gradeName(startGrade);
  const time = `Plan on about ${plan.weeklyMinutes ?? DEFAULT_WEEKLY_MINUTES[subject]} minutes a week, in short sittings.`;
  if (grades.length === 0) {
    const where =
      startGrade === schoolGrade
        ? `so ${name} starts at ${start}, the school grade`
        : `and ${name} has been placed at ${start}`;
    return [`${SUBJECT_NAMES[subject]} has not been tested, ${where}.`, time];
  }
  const level = grades.find(({ grade }) => grade === startGrade)?.level ?? 0;
  return [
    `${name} starts ${SUBJECT_NAMES[subject]} at ${start}, ${LEVEL_WORDS[level]}.`,
    `${compareWithSchool(startGrade - schoolGrade)}${startGrade > 0 ? " Earlier grades are skipped." : ""}`,
    time,
  ];
}

function compareWithSchool(gap: number): string {
  const distance = Math.abs(gap) === 1 ? "one grade" : `${Math.abs(gap)} grades`;
  if (gap === 0) return "That matches the school grade.";
  if (gap > 0) return `That is ${distance} ahead of the school grade.`;
  return `That is ${distance} before the school grade: filling the gaps first makes the later work easier.`;
}

export function standingText(standing: SubjectStanding): string {
  if (standing.kept) return "No test needed";
  if (isFinished(standing)) return `Starts at ${gradeName(standing.plan.startGrade)}`;
  return standing.latest ? "In progress" : "Not started";
}
