// The learner-by-skill grid. A column is one skill, or several: a chapter's words or a standard's skills.
import type { Chapter, Skill } from "../course/course";
import { standardsOf } from "../course/standards";
import type { Subject } from "../course/subjects";
import { isProficient, TOP_LEVEL } from "../practice/levels";
import type { SkillProgress } from "../practice/skill-progress";
import { sumOf } from "../sum-of";
import { type SkillRef, skillRef } from "./needs";
import type { ReportLearner } from "./week-report";

export type SkillState = Pick<
  SkillProgress,
  "level" | "learned" | "stuck" | "firstTries" | "firstTriesRight" | "lastPracticedAt"
>;

export interface LearnerSkills {
  states: Map<string, SkillState>;
  disabled: Set<string>;
}

export interface Column {
  id: string;
  name: string;
  skills: SkillRef[];
}

export interface Cell {
  status: "disabled" | "notStarted" | "stuck" | "learning" | "proficient";
  /** The levels reached, added up, and as a percentage of all that there are. */
  level: number;
  percent: number;
  firstTries: number;
  firstTriesRight: number;
}

export interface GridChoice {
  subject?: Subject;
  grade?: number;
  /** Vocabulary only: this chapter's words, in place of all the chapters. */
  chapter?: number;
  byStandard?: boolean;
}

export interface MasteryGrid {
  subject: Subject;
  grade: number;
  chapter?: number;
  unit: "skill" | "chapter" | "standard";
  /** Each grade with a course, and how many of the class work in it. */
  grades: { grade: number; learners: number }[];
  columns: Column[];
  rows: (ReportLearner & { workingGrade: number | null; cells: Cell[] })[];
}

export function skillColumns(skills: Skill[]): Column[] {
  return skills.map((skill) => ({ id: skill.id, name: skill.name, skills: [skillRef(skill)] }));
}

export function chapterColumns(chapters: Chapter[]): Column[] {
  return chapters.map(({ id, name, skills }) => ({
    id: `${id}`,
    name,
    skills: skills.map(skillRef),
  }));
}

/** In the order in which the standards are published; any from another grade come last. */
export function standardColumns(skills: Skill[], grade: number): Column[] {
  const idsOf = (skill: Skill): string[] => (skill.subject === "la" ? skill.standards : []);
  const published = standardsOf(grade).flatMap(({ id, parts }) => [id, ...parts]);
  return [...new Set([...published, ...skills.flatMap(idsOf)])]
    .map((id) => ({
      id,
      name: id,
      skills: skills.filter((skill) => idsOf(skill).includes(id)).map(skillRef),
    }))
    .filter((column) => column.skills.length > 0);
}

export function cellOf(skills: SkillRef[], { states, disabled }: LearnerSkills): Cell {
  const enabled = skills.filter(({ id }) => !disabled.has(id));
  const met = enabled.flatMap(({ id }) => states.get(id) ?? []);
  const sum = (field: "level" | "firstTries" | "firstTriesRight"): number =>
    sumOf(met, (state) => state[field]);
  const levels = sumOf(enabled, ({ subject }) => TOP_LEVEL[subject]);

  function status(): Cell["status"] {
    if (enabled.length === 0) return "disabled";
    if (enabled.every(({ id, subject }) => isProficient(subject, states.get(id)?.level ?? 0))) {
      return "proficient";
    }
    if (sum("level") + sum("firstTries") === 0) return "notStarted";
    return met.some(({ stuck }) => stuck) ? "stuck" : "learning";
  }
  return {
    status: status(),
    level: sum("level"),
    percent: levels === 0 ? 0 : Math.floor((100 * sum("level")) / levels),
    firstTries: sum("firstTries"),
    firstTriesRight: sum("firstTriesRight"),
  };
}

export function cellText({ status, level, percent }: Cell, unit: MasteryGrid["unit"]): string {
  const amount = unit === "skill" ? `Level ${level}` : `${percent}%`;
  return {
    disabled: "Disabled",
    notStarted: "Not started",
    stuck: unit === "skill" ? "Stuck" : `${amount}, stuck`,
    learning: amount,
    proficient: "Proficient",
  }[status];
}

export function countStatus(cells: Cell[], status: Cell["status"]): number {
  return cells.filter((cell) => cell.status === status).length;
}

export function columnCells({ rows }: MasteryGrid, index: number): Cell[] {
  return rows.flatMap(({ cells }) => cells[index] ?? []);
}
