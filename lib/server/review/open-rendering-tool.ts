import type { ChapterOption, FaultReport, SkillReview } from "@/lib/domain/course/review";
import type { Subject } from "@/lib/domain/course/subjects";
import type { CourseAddress } from "@/lib/domain/practice/read-address";
import type { Context } from "../context";
import { currentCourse } from "../course/current-course";
import { schoolGradeOrDefault } from "../progress/current-grades";
import { listFaultReports } from "./fault-reports";
import { reviewSkill } from "./review-skill";
import { chapterOptions } from "./skill-problems";

export interface RenderingTool {
  subject: Subject;
  grade: number;
  chapters: ChapterOption[];
  chapter: ChapterOption | undefined;
  /** Null in a grade without content. */
  skill: SkillReview | null;
  openReports: (FaultReport & { skillName: string })[];
}

/** A skill settles the rest of the address; otherwise the first of whatever is left open is taken. */
export async function openRenderingTool(
  ctx: Context,
  address: CourseAddress,
): Promise<RenderingTool> {
  const openReports = await listFaultReports(ctx);
  const place = currentCourse().skills.get(address.skillId ?? "") ?? address;
  const { subject = "la", grade = schoolGradeOrDefault(ctx.actor) } = place;
  const chapters = chapterOptions(grade, subject);
  const chapter = chapters.find(({ id }) => id === place.chapter) ?? chapters[0];
  const chosen = chapter?.skills.find(({ id }) => id === address.skillId) ?? chapter?.skills[0];
  const skill = chosen ? await reviewSkill(ctx, chosen.id) : null;
  return { subject, grade, chapters, chapter, skill, openReports };
}
