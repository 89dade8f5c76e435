import { showDemo, showWordCard } from "@/lib/domain/course/show-skill";
import { currentSlot, marksOf, type Session } from "@/lib/domain/practice/session";
import { showProblem } from "@/lib/domain/practice/show-problem";
import type { LessonView, ProblemState, SessionView } from "@/lib/domain/practice/views";
import type { Context } from "../context";
import { currentCourse } from "../course/current-course";
import { problemVersion } from "../course/problem-versions";
import { notFound } from "../errors";
import { mediaLinks } from "../media/media-links";

export async function showSlot(
  { db, actor, now }: Context,
  session: Session,
  index: number | null,
): Promise<ProblemState> {
  const slot = session.slots[index ?? -1];
  if (!slot) throw notFound("Problem");
  return showProblem(session, slot, await problemVersion(db, slot.problemHash), {
    course: currentCourse(),
    media: await mediaLinks(db),
    now,
    showIds: actor.toggles.showProblemId,
  });
}

async function showLesson(ctx: Context, session: Session): Promise<LessonView | null> {
  const skill = currentCourse().skills.get(session.skillId ?? "");
  if (!skill || !session.lesson) return null;
  const media = await mediaLinks(ctx.db);
  const assisted: ProblemState[] = [];
  for (const [index, slot] of session.slots.entries()) {
    if (slot.assisted) assisted.push(await showSlot(ctx, session, index));
  }
  const teaching =
    skill.subject === "la"
      ? {
          demo: showDemo(skill, media),
          quickSteps: skill.quickSteps,
          video: skill.video ?? null,
          card: null,
        }
      : { demo: [], quickSteps: [], video: null, card: showWordCard(skill, media) };
  return {
    ...session.lesson,
    ...teaching,
    skillId: skill.id,
    skillName: skill.name,
    chapter: skill.chapter,
    level: session.slots[0]?.level ?? 0,
    assisted,
  };
}

/** An open session. Of its exercises, only the current one is sent. */
export async function showSession(ctx: Context, session: Session): Promise<SessionView> {
  const { id, kind, subject, grade, path, startScore } = session;
  return {
    ...{ id, kind, subject, grade, path, startScore },
    length: session.slots.filter((slot) => !slot.assisted).length,
    marks: marksOf(session),
    lesson: await showLesson(ctx, session),
    current: await showSlot(ctx, session, currentSlot(session)),
  };
}
