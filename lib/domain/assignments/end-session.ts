import type { Session } from "../practice/session";
import { scoreOf } from "../scoring/standing";
import { creditAfficiencySet } from "./credit-work";
import type { Footing } from "./credit-self-chosen";
import {
  type Earnings,
  enrollmentIn,
  type Learner,
  noEarnings,
  recordOf,
  standingOf,
  withRecord,
} from "./learner";
import { completeGrade, reviewSubject } from "./move-up";
import type { Week } from "./week";

export interface Ending {
  learner: Learner;
  /** Null for someone who is not placed. */
  week: Week | null;
  session: Session;
  earnings: Earnings;
}

export function footingIn(learner: Learner, { subject, grade }: Session): Footing {
  return {
    enrollment: enrollmentIn(learner, subject) ?? null,
    record: recordOf(learner, subject, grade),
  };
}

/** The score, the highest score, afficiency points, and perhaps a completed grade or an honor. */
export function endSession(before: Learner, week: Week | null, ended: Session, now: Date): Ending {
  const { kind, subject, grade } = ended;
  const score = scoreOf(standingOf(before, subject, grade));
  const record = recordOf(before, subject, grade);
  const isBest = kind !== "learning" && score > record.highestScore;
  const learner = isBest ? withRecord(before, { ...record, highestScore: score }) : before;
  const session = { ...ended, endScore: score };
  if (!week) return { learner, week, session, earnings: noEarnings() };

  const credited =
    kind === "afficiency"
      ? creditAfficiencySet(week, session, { score, footing: footingIn(before, session), now })
      : { week, session };
  const state = { learner, week: credited.week, earnings: noEarnings() };
  const reviewed = reviewSubject(completeGrade(state, subject, grade, now), subject, now);
  return { ...reviewed, session: credited.session };
}
