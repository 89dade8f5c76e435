import { addDays, localDay } from "@/lib/domain/access/local-day";
import { mondayOf, startOfDay } from "@/lib/domain/assignments/calendar";
import { SUBJECTS } from "@/lib/domain/course/subjects";
import { seededRandom } from "@/lib/domain/random";
import type { LearnerType } from "@/lib/domain/simulation/learner-model";
import type { Actor, SystemContext } from "../context";
import { loadStandings, offeredGrades } from "../placement/load-standings";
import { schoolGradeOrDefault } from "../progress/current-grades";
import { settings } from "../settings";
import type { DemoProgress } from "./cast";
import type { Character } from "./characters";
import { takeChain } from "./seed-trials";

/** The teacher tested those she was unsure of, and placed the rest of the class herself. */
export const TESTED: DemoProgress[] = ["eager", "behind"];

/** How many grades above their school grade each kind of learner tests. */
const LEADS: Partial<Record<LearnerType, number>> = { strong: 1, struggling: -1 };
const MORNING_MS = 10 * 3_600_000;

function morningOf(ctx: SystemContext, actor: Actor, day: string): SystemContext {
  const now = new Date(startOfDay(day, actor.organization.timeZone).getTime() + MORNING_MS);
  return { ...ctx, now, random: seededRandom(actor.username) };
}

/** Sits both subjects' tests on the Friday before the character began, and returns where they lead. */
export async function placeByTests(
  ctx: SystemContext,
  actor: Actor,
  character: Character,
): Promise<Character["start"]> {
  const weeks = Math.min(character.weeks, settings().demoWeeks);
  const friday = addDays(mondayOf(ctx.now, actor.organization.timeZone), -7 * weeks - 3);
  const then = morningOf(ctx, actor, friday);
  const ownGrade = schoolGradeOrDefault(actor) + (LEADS[character.type] ?? 0);
  for (const subject of SUBJECTS.filter((each) => offeredGrades(each).length > 0)) {
    then.now = await takeChain(then, actor, subject, ownGrade);
  }
  const standings = Object.values(await loadStandings(ctx.db, actor));
  return Object.fromEntries(
    standings.map(({ subject, plan: { startGrade, grades } }) => [
      subject,
      { grade: startGrade, level: grades.find(({ grade }) => grade === startGrade)?.level },
    ]),
  );
}

/** A newcomer who took the Vocabulary tests yesterday, and has Language Arts still to do. */
export async function beginPlacement(ctx: SystemContext, actor: Actor): Promise<void> {
  const yesterday = addDays(localDay(ctx.now, actor.organization.timeZone), -1);
  const then = morningOf(ctx, actor, yesterday);
  const lastActiveAt = await takeChain(then, actor, "voc", schoolGradeOrDefault(actor));
  await ctx.db.user.update({ where: { id: actor.id }, data: { lastActiveAt } });
}
