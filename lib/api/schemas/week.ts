import { z } from "zod";
import type { DroppedSkill, RowView, Task, WeekView } from "@/lib/domain/assignments/views";
import { NO_CREDIT_REASONS } from "@/lib/domain/assignments/week";
import { PROGRAM_ID, SECTION_OF, type Subject } from "@/lib/domain/course/subjects";
import { SESSION_KINDS } from "@/lib/domain/practice/session";
import { gradeScoreAt, type HonorStatus } from "@/lib/domain/rewards/honors";
import { day } from "../fields";
import { sectionType } from "./course-fields";

const item = z.object({
  row_id: z.string(),
  grade: z.int(),
  section_type: sectionType,
  type: z.enum(SESSION_KINDS),
  skill_id: z.string().nullable(),
  skill_seq: z.int().nullable(),
  skill_name: z.string(),
  chapter_id: z.int().nullable(),
  start: z.number().nullable().describe("A level; null for afficiency."),
  target: z.number().nullable(),
  current: z.number().nullable(),
  start_score: z.number().nullable().describe("Only for afficiency."),
  target_score: z.number().nullable(),
  current_score: z.number().nullable(),
  point: z.number(),
  earned_point: z.number(),
  progress: z.enum(["done", "open"]),
  is_stuck: z.boolean(),
  assigned_by_teacher: z.boolean(),
  learning_center_label: z.string().nullable(),
  reason: z.string().nullable().describe("Why it was not credited."),
  path: z.int().nullable(),
});

function toItem(row: RowView): z.input<typeof item> {
  const isScored = row.kind === "afficiency";
  const level = (value: number): number | null => (isScored ? null : value);
  const score = (value: number): number | null => (isScored ? value : null);
  return {
    row_id: row.id,
    grade: row.grade,
    section_type: SECTION_OF[row.subject],
    type: row.kind,
    skill_id: row.skillId,
    skill_seq: row.seq,
    skill_name: row.title,
    chapter_id: row.chapter,
    start: level(row.start),
    target: level(row.target),
    current: level(row.current),
    start_score: score(row.start),
    target_score: score(row.target),
    current_score: score(row.current),
    point: row.points,
    earned_point: row.earned,
    progress: row.status === "open" ? "open" : "done",
    is_stuck: row.status === "stuck",
    assigned_by_teacher: row.byTeacher ?? false,
    learning_center_label: row.centerLabel,
    reason: row.reason ? NO_CREDIT_REASONS[row.reason] : null,
    path: row.path,
  };
}

export const itemList = z.object({ assignment_items: z.array(item) });

export function toItemList(rows: RowView[]): z.input<typeof itemList> {
  return { assignment_items: rows.map(toItem) };
}

const honorStatus = z
  .object({
    is_honor: z.boolean(),
    is_high_honor: z.boolean(),
    honor_grade: z.int(),
    honor_grade_target: z.number().describe("The score to reach in that grade."),
    high_honor_grade: z.int(),
    high_honor_grade_target: z.number(),
    honor_target_date: day,
  })
  .nullable();

function toHonorStatus(status?: HonorStatus): z.input<typeof honorStatus> {
  if (!status) return null;
  const [honor, high] = [gradeScoreAt(status.honor), gradeScoreAt(status.highHonor)];
  return {
    is_honor: status.status !== null,
    is_high_honor: status.status === "highHonor",
    honor_grade: honor.grade,
    honor_grade_target: honor.highestScore,
    high_honor_grade: high.grade,
    high_honor_grade_target: high.highestScore,
    honor_target_date: status.targetDate,
  };
}

export const points = z.object({ la: z.number(), voc: z.number(), total: z.number() });

export const assignment = z.object({
  user_name: z.string(),
  start_date: day,
  end_date: day,
  points,
  regular_assignment_combined: itemList,
  extra_assignment_list: z.array(item).describe("Extra work that was asked for."),
  credit_extra_work: z.array(item).describe("Self-chosen work that earned points."),
  extra_work: z.array(item).describe("Self-chosen work that earned none."),
  honor_status: z.object({ la: honorStatus, voc: honorStatus }),
});

export function toAssignment(
  week: WeekView,
  about: { username: string; honors: Partial<Record<Subject, HonorStatus>>; subject?: Subject },
): z.input<typeof assignment> {
  const { username, honors, subject } = about;
  const items = (rows: RowView[]): z.input<typeof item>[] =>
    rows.filter((row) => !subject || row.subject === subject).map(toItem);
  return {
    user_name: username,
    start_date: week.firstDay,
    end_date: week.lastDay,
    points: week.points,
    regular_assignment_combined: { assignment_items: items(week.assigned) },
    extra_assignment_list: items(week.extra),
    credit_extra_work: items(week.credits),
    extra_work: items(week.notCredited),
    honor_status: { la: toHonorStatus(honors.la), voc: toHonorStatus(honors.voc) },
  };
}

export const task = z.object({
  type: z.enum(SESSION_KINDS),
  program_id: z.int(),
  section_type: sectionType,
  grade_id: z.int(),
  skill_id: z.string().nullable(),
  skill_name: z.string().nullable(),
  path: z.int(),
});

export function toTask(next: Task): z.input<typeof task> {
  return {
    type: next.kind,
    program_id: PROGRAM_ID,
    section_type: SECTION_OF[next.subject],
    grade_id: next.grade,
    skill_id: next.skillId,
    skill_name: next.skillName,
    path: next.path,
  };
}

export const droppedSkill = item
  .pick({ grade: true, section_type: true, skill_id: true, skill_seq: true, skill_name: true })
  .extend({ start: z.int(), current: z.int(), target: z.int() });

export function toDroppedSkill(skill: DroppedSkill): z.input<typeof droppedSkill> {
  const { grade, start, current } = skill;
  const names = { skill_id: skill.skillId, skill_seq: skill.seq, skill_name: skill.title };
  return {
    ...names,
    grade,
    section_type: SECTION_OF[skill.subject],
    start,
    current,
    target: start,
  };
}
