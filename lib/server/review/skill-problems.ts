import { STAFF_ROLES } from "@/lib/domain/access/roles";
import type { Rule } from "@/lib/domain/access/rule";
import type { Skill } from "@/lib/domain/course/course";
import type { ChapterOption } from "@/lib/domain/course/review";
import type { Subject } from "@/lib/domain/course/subjects";
import { allWordProblems } from "@/lib/domain/course/word-problems";
import type { Problem } from "@/lib/domain/problems/problem";
import { requireAccess } from "../access/require-access";
import type { Context } from "../context";
import { currentCourse } from "../course/current-course";
import { notFound } from "../errors";

export const MAY_REVIEW_PROBLEMS: Rule = { roles: STAFF_ROLES, toggle: "problemRendering" };

export function chapterOptions(grade: number, subject: Subject): ChapterOption[] {
  return (currentCourse().grades.get(grade)?.chapters[subject] ?? []).map(
    ({ id, name, skills }) => ({
      id,
      name,
      skills: skills.map((skill) => ({ id: skill.id, name: skill.name })),
    }),
  );
}

/** A skill with all its problems, test problems included. */
export function requireSkillProblems(
  { actor }: Context,
  skillId: string,
): { skill: Skill; problems: Problem[] } {
  requireAccess(actor, MAY_REVIEW_PROBLEMS);
  const course = currentCourse();
  const skill = course.skills.get(skillId);
  if (!skill) throw notFound("Skill");
  if (skill.subject === "voc") return { skill, problems: allWordProblems(skill, course) };
  const tests = (course.grades.get(skill.grade)?.testForms ?? [])
    .flatMap((form) => [...form.language, ...form.reading])
    .filter((problem) => problem.skillId === skillId);
  return { skill, problems: [...skill.assisted, ...skill.exercises, ...tests] };
}

export function requireProblem(ctx: Context, skillId: string, problemId: string): Problem {
  const problem = requireSkillProblems(ctx, skillId).problems.find(({ id }) => id === problemId);
  if (!problem) throw notFound("Problem");
  return problem;
}
