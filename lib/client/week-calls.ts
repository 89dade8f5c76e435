import type { NextStep, Task } from "@/lib/domain/assignments/views";
import { subjectOf } from "@/lib/domain/course/subjects";
import { call, type CallReply } from "./call";

type TaskReply = CallReply<"/userassignment:getNextAssignmentTask">["next_assignment_task"];

export interface WeekProgress {
  next: NextStep;
  points: number;
  guessing: boolean;
}

function toTask(task: NonNullable<TaskReply>): Task {
  return {
    kind: task.type,
    subject: subjectOf(task.section_type),
    grade: task.grade_id,
    skillId: task.skill_id,
    skillName: task.skill_name,
    path: task.path,
  };
}

export async function getWeekProgress(): Promise<WeekProgress> {
  const reply = await call("/userassignment:getNextAssignmentTask", {});
  const { next_assignment_task: task, points, is_guessing: guessing } = reply;
  if (task) return { next: { kind: "task", task: toTask(task) }, points, guessing };
  if (reply.offers_extra_work) return { next: { kind: "offerExtra" }, points, guessing };
  return { next: { kind: points > 0 ? "finished" : "none" }, points, guessing };
}

/** Returns the first task of the new batch. */
export async function createExtraWork(): Promise<Task | null> {
  const { next_assignment_task: task } = await call("/userassignment:createExtraAssignment", {});
  return task && toTask(task);
}
