// Reads the practice calls' replies back into the domain's words.
import { subjectOf } from "@/lib/domain/course/subjects";
import type { SessionKind } from "@/lib/domain/practice/session";
import type {
  ActionReply,
  LessonView,
  LevelChange,
  ProblemState,
  SessionReport,
  SessionView,
} from "@/lib/domain/practice/views";
import type { Prompt, WordCard } from "@/lib/domain/problems/prompt";
import type { CallReply } from "./call";

type LessonReply = CallReply<"/content:skillLearning">;
type SetReply = Extract<CallReply<"/afficiency">, { session_uuid: string }>;
type Action = CallReply<"/userpractice:saveUserPracticeAnswer">;
type Problem = Action["problem"];
type Levels = Omit<NonNullable<Problem["first_try"]>, "first_time_correct" | "answer_overtime">;

export function readPrompt(
  problem: Pick<Problem, "problem_type" | "problemItems" | "subProblemItems">,
): Prompt {
  return {
    type: problem.problem_type,
    items: problem.problemItems,
    parts: problem.subProblemItems,
  };
}

function readLevels(levels: Levels): LevelChange {
  return {
    from: { level: levels.levelFrom, makeUp: levels.from_second_try },
    to: { level: levels.levelTo, makeUp: levels.to_second_try },
  };
}

function readProblem(problem: Problem): ProblemState {
  const { skill_id: id, skill_name: name, specified_time: minutes, first_try: firstTry } = problem;
  return {
    slot: problem.problem_id,
    prompt: readPrompt(problem),
    skill: id !== null && name !== null ? { id, name } : null,
    contentId: problem._id,
    level: problem.user_skill_level,
    hintCount: problem.hint_count,
    hints: problem.hintItems,
    tries: problem.tries,
    response: problem.group_answer,
    feedback: problem.feedback,
    status: problem.status,
    canReveal: problem.can_show_solution,
    solution: problem.solution,
    timer:
      minutes === null
        ? null
        : { limitSeconds: minutes * 60, elapsedSeconds: problem.elapsed_seconds },
    firstTry: firstTry && {
      ...readLevels(firstTry),
      correct: firstTry.first_time_correct,
      late: firstTry.answer_overtime,
    },
  };
}

function readCard(card: NonNullable<LessonReply["card"]>): WordCard {
  const { pos = "", definition = "", example = [] } = card.description[0] ?? {};
  return {
    id: card._id,
    word: card.skill_id,
    partOfSpeech: pos,
    definition,
    examples: example,
    picture: card.image_url ? { url: card.image_url, label: definition } : undefined,
    audioUrl: card.audio_url,
  };
}

function readLesson(reply: LessonReply): LessonView {
  const [demo] = reply.demos;
  return {
    skillId: reply.skill_id,
    skillName: reply.skill_name,
    chapter: reply.chapter_id,
    level: reply.user_skill_level,
    streak: reply.number_of_correct_in_a_row,
    stage: reply.stage,
    demoStep: reply.demo_status.currentStep,
    demoDone: reply.demo_status.demoComplete,
    demo: demo?.problemItems ?? [],
    quickSteps: demo?.short_demo_info.steps ?? [],
    video: demo?.demo_video_url ?? null,
    card: reply.card && readCard(reply.card),
    assisted: reply.assisted_exercises.map(readProblem),
  };
}

export function readSession(kind: SessionKind, reply: LessonReply | SetReply): SessionView {
  const isLesson = "exercises" in reply;
  return {
    id: reply.session_uuid,
    kind,
    subject: subjectOf(reply.section_type),
    grade: reply.grade_id,
    path: reply.path,
    startScore: reply.user_starting_score,
    length: reply.problem_count,
    marks: reply.marks,
    lesson: isLesson ? readLesson(reply) : null,
    current: readProblem(isLesson ? reply.exercises[0] : reply.problems[0]),
  };
}

function readReport(report: NonNullable<Action["report"]>): SessionReport {
  switch (report.phase) {
    case "LEARNING_SESSION": {
      const next = report.next_skill;
      return {
        kind: "learning",
        passed: report.learning_pass,
        nextSkill: next && { id: next.skill_id, name: next.skill_name },
      };
    }
    case "PROFICIENCY_SESSION":
      return {
        kind: "proficiency",
        changes: report.levelChangeReport.map((change) => ({
          ...readLevels(change),
          skillId: change.skill_id,
          skillName: change.skill_name,
        })),
        hasMore: report.has_more,
      };
    case "AFFICIENCY_SESSION":
      return {
        kind: "afficiency",
        highestScore: report.highest_score,
        score: report.projected_score,
        goal: report.goal_score,
        goalLetter: report.goal_letter,
      };
  }
}

export function readActionReply(reply: Action): ActionReply {
  return {
    unmarkable: reply.not_marked,
    problem: readProblem(reply.problem),
    marks: reply.marks,
    next: reply.next_problem && readProblem(reply.next_problem),
    report: reply.report && readReport(reply.report),
  };
}
