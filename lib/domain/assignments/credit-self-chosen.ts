import type { Session } from "../practice/session";
import type { Enrollment } from "../practice/study-plan";
import { toHundredths } from "../scoring/score";
import type { GradeRecord } from "../scoring/standing";
import { STANDARD_MINUTES } from "./pace";
import { earn } from "./points";
import {
  hasAssignment,
  MAX_POINTS,
  newRow,
  type NoCreditReason,
  topicOf,
  type Week,
  withRow,
} from "./week";

/** The learner's place in the subject and grade of a session. */
export interface Footing {
  enrollment: Pick<Enrollment, "stopGrade" | "centerAbove"> | null;
  record: Pick<GradeRecord, "skipped" | "completedAt" | "highestScore"> | null;
}

/** A lesson passed, a level gained or an afficiency set finished, with no row that asked for it. */
export interface Feat {
  session: Session;
  skillId: string | null;
  from: number;
  to: number;
  /** Whether it goes beyond what the learner had already reached. */
  isNew: boolean;
}

function whyNoCredit(week: Week, feat: Feat, footing: Footing): NoCreditReason | undefined {
  const { enrollment, record } = footing;
  if (!enrollment || !hasAssignment(week)) return "noAssignment";
  if (record?.skipped) return "skippedGrade";
  if (record?.completedAt) return "completedGrade";
  if (feat.session.grade > enrollment.stopGrade) return "pastStopGrade";
  if (!feat.isNew) return "repeat";
  return week.points >= MAX_POINTS ? "pointLimit" : undefined;
}

/** Lists it under Extra Credits, or as not credited with the reason. One row gathers its like. */
export function creditSelfChosen(week: Week, feat: Feat, footing: Footing, now: Date): Week {
  const { kind, subject, grade } = feat.session;
  const { skillId, from, to } = feat;
  const reason = whyNoCredit(week, feat, footing);
  const list = reason ? "notCredited" : "credit";
  const draft = { kind, subject, grade, skillId, start: from, target: to, current: to, reason };
  const before =
    week.rows.find(
      (row) =>
        row.list === list &&
        row.kind === kind &&
        row.reason === reason &&
        topicOf(row) === topicOf(draft),
    ) ?? newRow(week.rows, { ...draft, minutes: 0 }, list, 0);

  const minutes = STANDARD_MINUTES[subject][kind] * (week.subjects[subject]?.pace ?? 1);
  const worth = reason ? 0 : Math.min(minutes * week.pointsPerMinute, MAX_POINTS - week.points);
  const row = {
    ...before,
    target: to,
    current: to,
    minutes: toHundredths(before.minutes + minutes),
    points: toHundredths(before.points + worth),
    status: "done" as const,
  };
  return reason ? withRow(week, row) : earn(week, row, row.points, now);
}
