import type { SkillMistakes } from "./answers";
import type { Cell } from "./mastery";
import type { SkillGroup, SkillRef } from "./needs";
import type { ReportLearner, WeekRow } from "./week-report";

export interface TeachingGroup extends SkillGroup, SkillMistakes {
  /** The members who have the skill assigned already. */
  assignedIds: string[];
}

export interface HelpReport {
  rows: WeekRow[];
  /** The most pressing groups, with their answers, and then the rest. */
  groups: TeachingGroup[];
  otherGroups: SkillGroup[];
}

/** One skill across a class. */
export interface SkillReport extends SkillMistakes {
  skill: SkillRef;
  standards: string[];
  rows: (ReportLearner & { cell: Cell; assigned: boolean })[];
}
