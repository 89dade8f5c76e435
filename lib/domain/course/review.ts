import type { ReportReason } from "../practice/views";
import type { ProblemPreview } from "../problems/preview";
import type { Problem } from "../problems/problem";
import type { ShownDemoStep, WordCard } from "../problems/prompt";
import type { Subject } from "./subjects";

export interface FaultReport {
  id: string;
  skillId: string;
  problemId: string;
  reason: ReportReason;
  note: string;
  reporterName: string;
  day: string;
}

export interface ReviewedProblem extends ProblemPreview {
  id: string;
  pool: Problem["pool"];
  firstTries: number;
  firstTriesRight: number;
  reports: FaultReport[];
}

/** One skill laid open for staff. */
export interface SkillReview {
  id: string;
  name: string;
  subject: Subject;
  grade: number;
  chapter: number;
  standards: string[];
  demo: ShownDemoStep[];
  card: WordCard | null;
  problems: ReviewedProblem[];
}

export interface ChapterOption {
  id: number;
  name: string;
  skills: { id: string; name: string }[];
}
