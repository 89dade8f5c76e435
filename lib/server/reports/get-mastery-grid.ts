import { skillsOf } from "@/lib/domain/course/course";
import { KINDERGARTEN } from "@/lib/domain/course/grades";
import type { Subject } from "@/lib/domain/course/subjects";
import {
  cellOf,
  chapterColumns,
  type GridChoice,
  type MasteryGrid,
  skillColumns,
  standardColumns,
} from "@/lib/domain/reports/mastery";
import type { Context } from "../context";
import { currentCourse } from "../course/current-course";
import { notFound } from "../errors";
import { settings } from "../settings";
import { type Cohort, idsOf } from "./cohort";
import { loadSkills } from "./load-skills";

function layoutOf(
  subject: Subject,
  grade: number,
  { chapter, byStandard }: GridChoice,
): Pick<MasteryGrid, "unit" | "columns" | "chapter"> {
  const skills = skillsOf(currentCourse(), grade, subject);
  if (byStandard) return { unit: "standard", columns: standardColumns(skills, grade) };
  if (subject === "la") return { unit: "skill", columns: skillColumns(skills) };
  const chapters = currentCourse().grades.get(grade)?.chapters.voc ?? [];
  if (chapter === undefined) return { unit: "chapter", columns: chapterColumns(chapters) };
  const words = chapters.find(({ id }) => id === chapter)?.skills;
  if (!words) throw notFound("Chapter");
  return { unit: "skill", columns: skillColumns(words), chapter };
}

/** Without a grade, it shows the one in which most of the learners work. */
export async function getMasteryGrid(
  { db }: Context,
  cohort: Cohort,
  choice: GridChoice,
): Promise<MasteryGrid> {
  const subject = choice.byStandard ? "la" : (choice.subject ?? "la");
  const enrollments = await db.enrollment.findMany({
    where: { learnerId: { in: idsOf(cohort) }, subject },
  });
  const working = new Map(enrollments.map((each) => [each.learnerId, each.currentGrade]));
  const grades = [...currentCourse().grades.keys()]
    .filter((grade) => grade <= settings().maxGrade)
    .map((grade) => ({
      grade,
      learners: cohort.learners.filter(
        ({ id, schoolGrade }) => (working.get(id) ?? schoolGrade) === grade,
      ).length,
    }));
  const [busiest] = grades.toSorted((a, b) => b.learners - a.learners);
  const grade = choice.grade ?? busiest?.grade ?? KINDERGARTEN;

  const layout = layoutOf(subject, grade, choice);
  const skillsFor = await loadSkills(db, cohort, { subject, grade });
  const rows = cohort.learners.map((learner) => ({
    ...learner,
    workingGrade: working.get(learner.id) ?? null,
    cells: layout.columns.map(({ skills }) => cellOf(skills, skillsFor(learner.id))),
  }));
  return { subject, grade, grades, rows, ...layout };
}
