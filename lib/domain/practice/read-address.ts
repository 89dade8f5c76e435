// Reads the query that links.ts writes. Whatever is missing or malformed comes back undefined.
import { GRADES } from "../course/grades";
import { SECTION_TYPES, type Subject, subjectOf } from "../course/subjects";
import { type Query, readParam } from "../query";
import { ASSIGNED_PATH, EXTRA_WORK_PATH, PHASES, SESSION_KINDS, type SessionKind } from "./session";

export interface CourseAddress {
  subject?: Subject;
  grade?: number;
  chapter?: number;
  kind?: SessionKind;
  skillId?: string;
  path?: number;
  userId?: string;
  fromAfficiency?: boolean;
}

export function readCourseAddress(query: Query): CourseAddress {
  const field = (name: string): string | undefined => readParam(query, name);
  const section = SECTION_TYPES.find((each) => each === field("section_type"));
  return {
    subject: section && subjectOf(section),
    grade: GRADES.find((grade) => `${grade}` === field("grade_id")),
    chapter: /^[1-9]\d{0,2}$/.test(field("chapter_id") ?? "")
      ? Number(field("chapter_id"))
      : undefined,
    kind: SESSION_KINDS.find((kind) => PHASES[kind] === field("phase")),
    skillId: field("skill_id"),
    path: [ASSIGNED_PATH, EXTRA_WORK_PATH].find((path) => `${path}` === field("path")),
    userId: field("user_id"),
    fromAfficiency: field("from") === "afficiency" || undefined,
  };
}
