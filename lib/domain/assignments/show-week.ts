import { localDay } from "../access/local-day";
import type { Course } from "../course/course";
import { gradeName } from "../course/grades";
import { practiceLink } from "../practice/links";
import { assignmentTokens, isGuessing } from "../rewards/tokens";
import { sundayOf, weekdayOf } from "./calendar";
import { enrollmentIn, type Learner } from "./learner";
import { nextStep, taskFor } from "./next-task";
import type { DroppedSkill, RowView, SkillLabel, WeekView } from "./views";
import { isOpen, isPlanned, type Row, type RowList, rowsOf, type Week } from "./week";

function labelOf(course: Course, { skillId, grade }: Pick<Row, "skillId" | "grade">): SkillLabel {
  const skill = course.skills.get(skillId ?? "");
  if (!skill) {
    const title = skillId ? "A skill that has left the course" : `${gradeName(grade)} review`;
    return { title, seq: null, chapter: null, chapterName: null };
  }
  const chapters = course.grades.get(skill.grade)?.chapters[skill.subject];
  const chapterName = chapters?.find(({ id }) => id === skill.chapter)?.name ?? null;
  return { title: skill.name, seq: skill.seq, chapter: skill.chapter, chapterName };
}

function centerLabel(learner: Learner, row: Row): string | null {
  if (row.atCenter) return "Learning Center";
  const above = enrollmentIn(learner, row.subject)?.centerAbove ?? null;
  const applies = row.kind === "afficiency" && isPlanned(row) && above !== null;
  return applies ? `Do at Learning Center for score above ${above}` : null;
}

function droppedSkills(course: Course, week: Week): DroppedSkill[] {
  return week.droppedSkillIds.flatMap((skillId) => {
    const [skill, trail] = [course.skills.get(skillId), week.levels[skillId]];
    if (!skill || !trail) return [];
    const place = { skillId, subject: skill.subject, grade: skill.grade };
    return { ...place, ...labelOf(course, place), start: trail[0], current: trail[2] };
  });
}

export function showWeek(
  learner: Learner,
  week: Week,
  { now, attendsCenter }: { now: Date; attendsCenter: boolean },
): WeekView {
  const { course } = learner;
  const { monday, firstDay, kind, seconds, streak, subjects } = week;
  const show = (list: RowList): RowView[] =>
    rowsOf(week, list).map((row) => {
      const task = taskFor(row, course);
      return {
        path: isPlanned(row) ? task.path : null,
        href: isOpen(row) ? practiceLink(task) : null,
        centerLabel: attendsCenter ? centerLabel(learner, row) : null,
        ...labelOf(course, row),
        ...row,
      };
    });
  return {
    ...{ monday, firstDay, lastDay: sundayOf(monday), kind, seconds, streak, subjects },
    points: { la: subjects.la?.points ?? 0, voc: subjects.voc?.points ?? 0, total: week.points },
    assigned: show("assigned"),
    extra: show("extra"),
    credits: show("credit"),
    notCredited: show("notCredited"),
    dropped: droppedSkills(course, week),
    next: nextStep(week, course),
    secondsToday: week.daySeconds[weekdayOf(localDay(now, learner.calendar.timeZone))] ?? 0,
    guessing: isGuessing(week),
    pendingTokens: assignmentTokens(week),
  };
}
