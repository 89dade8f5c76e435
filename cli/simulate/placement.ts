import { gradeShortName } from "@/lib/domain/course/grades";
import { SUBJECT_NAMES, SUBJECTS } from "@/lib/domain/course/subjects";
import {
  type PlacementTrial,
  shareWithin,
  simulatePlacement,
  WIDEST_GAP,
} from "@/lib/domain/simulation/simulate-placement";
import { sumOf } from "@/lib/domain/sum-of";
import { textTable } from "../text-table";
import type { SimulationOptions } from "./options";

const LEARNERS_PER_PAIR = 20;
const COLUMNS = [
  "Subject",
  "Learners",
  "Exact",
  "Within one",
  "Within one*",
  "Tests",
  "Minutes",
  "Longest",
];

const percent = (share: number): string => `${(share * 100).toFixed(1)}%`;

function figures(trials: PlacementTrial[]): string[] {
  const mean = (measure: "tests" | "minutes"): string =>
    (sumOf(trials, (trial) => trial[measure]) / trials.length).toFixed(1);
  return [
    `${trials.length}`,
    percent(shareWithin(trials, 0)),
    percent(shareWithin(trials, 1)),
    percent(shareWithin(trials, 1, "comfortableGrade")),
    mean("tests"),
    mean("minutes"),
    Math.max(...trials.map(({ minutes }) => minutes)).toFixed(1),
  ];
}

export function reportPlacement({ course, maxGrade, seed }: SimulationOptions): string {
  const studies = SUBJECTS.map((subject) => ({
    name: SUBJECT_NAMES[subject],
    trials: simulatePlacement({
      course,
      maxGrade,
      subject,
      seed,
      learnersPerPair: LEARNERS_PER_PAIR,
    }),
  })).filter(({ trials }) => trials.length > 0);
  const grades = new Set(
    studies.flatMap(({ trials }) => trials.map(({ schoolGrade }) => schoolGrade)),
  );
  return [
    `Placement of simulated learners (seed ${seed}). No figure here was measured on real children.`,
    `School grades ${[...grades].map(gradeShortName).join(", ")}; known grades up to ${WIDEST_GAP} either side.`,
    "",
    textTable([COLUMNS, ...studies.map(({ name, trials }) => [name, ...figures(trials)])]),
    "",
    "The known grade is the first that a learner has not mastered. Tests and minutes are means.",
    "* Of the grade at which they are already comfortable, which is half a grade lower on average.",
  ].join("\n");
}
