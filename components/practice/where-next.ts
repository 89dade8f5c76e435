import {
  chapterLink,
  COURSES_LINK,
  practiceLink,
  type PracticeTarget,
} from "@/lib/domain/practice/links";
import type { SessionReport } from "@/lib/domain/practice/views";

/** Where the close button and a report's “No” lead. */
export function exitLink(target: PracticeTarget, chapter?: number): string {
  if (target.path) return "/home";
  if (target.fromAfficiency) return practiceLink({ ...target, kind: "afficiency" });
  return target.kind === "learning" ? chapterLink(target, chapter) : COURSES_LINK;
}

/** The session that follows a self-chosen one, if any. On a path, the week decides. */
export function whereNext(target: PracticeTarget, report: SessionReport): PracticeTarget | null {
  const { subject, grade } = target;
  switch (report.kind) {
    case "learning":
      if (report.nextSkill) return { ...target, skillId: report.nextSkill.id };
      return report.passed ? { subject, grade, kind: "proficiency" } : null;
    case "proficiency":
      return report.hasMore ? target : null;
    case "afficiency":
      return target;
  }
}
