import type { Subject } from "../course/subjects";
import type { Standings } from "../placement/views";
import type { ReportLearner } from "./week-report";

export const PLACEMENT_STATUSES = ["notStarted", "testing", "placed"] as const;

export interface PlacementLine extends ReportLearner {
  status: (typeof PLACEMENT_STATUSES)[number];
  standings: Standings;
  /** Where the learner really started, which staff may have set otherwise than the tests say. */
  startGrades: Partial<Record<Subject, number>>;
}
