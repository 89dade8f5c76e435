import { gradeName, ordinal, TOP_GRADE } from "../course/grades";
import { type Subject, SUBJECT_NAMES } from "../course/subjects";
import type { Band, BarChart } from "./chart";

export const POSITION_GRADES = { lowest: 2, highest: TOP_GRADE };

/** In a smaller crowd, a child could be picked out. */
export const MIN_CROWD = 10;

const BAND_OFFSETS = [-0.5, 0, 0.25, 0.5, 0.75, 1, 1.5];

function bandLabel(from: number, to: number | undefined, schoolGrade: number): string {
  if (from < schoolGrade) return `Below ${gradeName(schoolGrade)}`;
  const grade = Math.floor(from);
  const score = (position: number): number => Math.round((position - grade) * 100);
  const range = to === undefined ? `${score(from)} and up` : `${score(from)}–${score(to)}`;
  return `${gradeName(grade)}, ${range}`;
}

interface Crowd {
  subject: Subject;
  schoolGrade: number;
  positions: number[];
  /** Null when the learner is not one of them. */
  own: number | null;
}

/** How a school grade's learners are spread over the course. Null when there are too few. */
export function positionChart({ subject, schoolGrade, positions, own }: Crowd): BarChart | null {
  if (positions.length < MIN_CROWD) return null;
  const starts = BAND_OFFSETS.map((each) => schoolGrade + each).filter((at) => at < TOP_GRADE + 1);
  const bandOf = (position: number): number =>
    Math.max(
      0,
      starts.findLastIndex((from) => from <= position),
    );
  const bands = starts.map((from, index): Band => ({
    from,
    label: bandLabel(from, starts[index + 1], schoolGrade),
    count: positions.filter((position) => bandOf(position) === index).length,
    isOwn: own !== null && bandOf(own) === index,
  }));
  const crowd = `${positions.length} learners in ${ordinal(schoolGrade)} grade`;
  const ownBand = bands.find(({ isOwn }) => isOwn);
  const behind = own === null ? 0 : positions.filter((position) => position < own).length;
  const lead = behind > 0 ? `ahead of ${behind} of the ${crowd}` : `one of ${crowd}`;
  return {
    kind: "bar",
    subject,
    title: `${SUBJECT_NAMES[subject]}: ${ordinal(schoolGrade)} Grade`,
    summary: ownBand ? `You are ${lead}.` : `Where the ${crowd} are working.`,
    bands,
    table: {
      columns: ["Grade and highest score", "Learners"],
      rows: bands.map(({ label, count, isOwn }) => [isOwn ? `${label} (you)` : label, `${count}`]),
    },
  };
}
