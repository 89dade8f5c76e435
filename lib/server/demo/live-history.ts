import { addDays } from "@/lib/domain/access/local-day";
import { type Calendar, mondayOf, startOfDay } from "@/lib/domain/assignments/calendar";
import { standingOf } from "@/lib/domain/assignments/learner";
import { SUBJECTS } from "@/lib/domain/course/subjects";
import type { PracticeTarget } from "@/lib/domain/practice/links";
import type { SubjectPlan } from "@/lib/domain/practice/study-plan";
import { seededRandom } from "@/lib/domain/random";
import { simulatedLearner } from "@/lib/domain/simulation/learner-model";
import { type Life, liveWeeks } from "@/lib/domain/simulation/live-weeks";
import { newLearner } from "@/lib/domain/simulation/new-learner";
import { type PlayedSession, type Player, playSession } from "@/lib/domain/simulation/play-session";
import { skillsOf } from "@/lib/domain/course/course";
import { proficiencySkills } from "@/lib/domain/practice/choose-problems";
import { isClimbing } from "@/lib/domain/practice/levels";
import type { Actor } from "../context";
import { currentCourse } from "../course/current-course";
import { problemHash } from "../course/problem-versions";
import { newId } from "../ids";
import { schoolGradeOrDefault } from "../progress/current-grades";
import { settings } from "../settings";
import type { Character } from "./characters";

const CARELESS_SETS = 4;
const EXPLORING_MS = 45 * 60_000;
/** No two learners of one character aim at quite the same. */
const AIM_SPREAD = 30;

export interface History {
  actor: Actor;
  placedAt: Date;
  life: Life;
  played: PlayedSession[];
}

export interface Circumstances extends Pick<Calendar, "holidays" | "freezes"> {
  now: Date;
  weeks: number;
  weeklyMinutes?: Character["minutes"];
}

function plansFor(schoolGrade: number, character: Character, given: Circumstances): SubjectPlan[] {
  return SUBJECTS.map((subject) => {
    const { grade = schoolGrade, level = 0 } = character.start?.[subject] ?? {};
    const weeklyMinutes = (given.weeklyMinutes ?? character.minutes)?.[subject];
    return { subject, startGrade: grade, grades: [{ grade, level, skip: false }], weeklyMinutes };
  });
}

/** A new word, a lesson from a skipped grade and a careless set: one for each of the other tables. */
function explore(start: Life, player: Player): Life {
  const { learner, week } = start;
  const grade = week.subjects.voc?.grade ?? 0;
  const words = [grade, grade + 1].flatMap((each) => standingOf(learner, "voc", each).skills);
  const fresh = words.find(
    ({ skill, progress }) =>
      progress.level === 0 && !week.rows.some((row) => row.skillId === skill.id),
  );
  const skipped = learner.records.findLast((record) => record.skipped);
  const old = skipped && skillsOf(learner.course, skipped.grade, "la").at(-1);
  const climbing = words.find(({ progress }) => isClimbing("voc", progress.level));

  let life = start;
  function play(target: PracticeTarget, model = player.model): void {
    life = { ...life, ...playSession(life, target, { ...player, model }) };
  }
  for (const skill of [fresh?.skill, old]) {
    if (skill)
      play({ kind: "learning", subject: skill.subject, grade: skill.grade, skillId: skill.id });
  }
  for (let sets = 0; climbing && sets < CARELESS_SETS; sets++) {
    if (life.week.droppedSkillIds.length > 0) break;
    const set = { kind: "proficiency", subject: "voc", grade: climbing.skill.grade } as const;
    if (proficiencySkills(standingOf(life.learner, "voc", set.grade)).length === 0) break;
    play(set, simulatedLearner("struggling", set.grade - 1));
  }
  return life;
}

/** Runs a character through the real rules, in memory, up to now. */
export function liveHistory(actor: Actor, character: Character, given: Circumstances): History {
  const { timeZone } = actor.organization;
  const { now, holidays, freezes } = given;
  const schoolGrade = schoolGradeOrDefault(actor);
  const weeks = Math.min(character.weeks, given.weeks);
  const monday = mondayOf(now, timeZone);
  const placedAt = weeks === 0 ? now : startOfDay(addDays(monday, -7 * weeks), timeZone);
  const placed = newLearner({
    ...{ course: currentCourse(), maxGrade: settings().maxGrade, schoolGrade, timeZone },
    plans: plansFor(schoolGrade, character, given),
  });
  const calendar = { ...placed.calendar, holidays, freezes, subscription: actor.subscription };

  const played: PlayedSession[] = [];
  const random = seededRandom(actor.username);
  const player: Player = {
    model: simulatedLearner(character.type, schoolGrade + (character.lead ?? 0)),
    timeAllowance: actor.timeAllowance,
    ...{ random, newId, hashOf: problemHash },
    onSession: (session) => played.push(session),
  };
  const aims = Array.from({ length: weeks + 1 }, (_, index) => {
    const aim = character.aims[(weeks - index) % character.aims.length] ?? 0;
    return aim % 100 === 0 || character.explores ? aim : aim + AIM_SPREAD * (random() - 0.5);
  });
  const weekAge = now.getTime() - startOfDay(monday, timeZone).getTime();
  const explores = character.explores === true && weeks > 0 && weekAge > EXPLORING_MS;
  const until = explores ? new Date(now.getTime() - EXPLORING_MS) : now;
  const life = liveWeeks({ ...placed, calendar }, placedAt, until, {
    ...player,
    aim: (index) => aims[index] ?? 0,
    putsOff: ({ kind }) => character.savesAfficiency === true && kind === "afficiency",
  });
  return {
    actor,
    placedAt,
    played,
    life: explores ? explore({ ...life, now: until }, player) : life,
  };
}
