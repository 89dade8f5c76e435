import { addDays } from "@/lib/domain/access/local-day";
import { type Calendar, mondayOf, startOfDay } from "@/lib/domain/assignments/calendar";
import { standingOf } from "@/lib/domain/assignments/learner";
import { SUBJECTS } from "@/lib/domain/course/subjects";
import type { SubjectPlan } from "@/lib/domain/practice/study-plan";
import { seededRandom } from "@/lib/domain/random";
import type { SkillStanding } from "@/lib/domain/scoring/standing";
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

const CARELESS_SETS = 6;
const CARELESS_WORDS = 3;
const GRADES_OUT_OF_DEPTH = 3;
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

/** A few careless sets, until one of the words that were known on Monday has dropped. */
function slip(start: Life, words: SkillStanding[], player: Player): Life {
  const known = words.filter(
    ({ skill, progress: { level } }) =>
      isClimbing("voc", level) && (start.week.levels[skill.id]?.[0] ?? level) > 0,
  );
  const grade = known[0]?.skill.grade;
  const skillIds = known.slice(0, CARELESS_WORDS).map(({ skill }) => skill.id);
  let life = start;
  for (let sets = 0; grade !== undefined && sets < CARELESS_SETS; sets++) {
    if (life.week.droppedSkillIds.length > 0) break;
    const careless = { ...player, model: simulatedLearner("guessing", grade) };
    const set = { kind: "proficiency", subject: "voc", grade, skillIds } as const;
    if (proficiencySkills(standingOf(life.learner, "voc", grade)).length === 0) break;
    life = { ...life, ...playSession(life, set, careless) };
  }
  return life;
}

/** A new word, a lesson from a skipped grade and a slip: one for each of the other tables. */
function explore(start: Life, player: Player): Life {
  const { learner, week } = start;
  const current = week.subjects.voc?.grade ?? 0;
  const words = [current, current + 1].flatMap((each) => standingOf(learner, "voc", each).skills);
  const fresh = words.find(
    ({ skill, progress }) =>
      progress.level === 0 && !week.rows.some((row) => row.skillId === skill.id),
  );
  const skipped = learner.records.findLast((record) => record.skipped);
  const old = skipped && skillsOf(learner.course, skipped.grade, "la").at(-1);
  const life = [fresh?.skill, old]
    .filter((skill) => skill !== undefined)
    .reduce((before, { subject, grade, id: skillId }) => {
      const lesson = { kind: "learning", subject, grade, skillId } as const;
      return { ...before, ...playSession(before, lesson, player) };
    }, start);
  return slip(life, words, player);
}

/** Classmates who meet the same hard lessons give their teacher groups to teach. */
function takeHardLessons(start: Life, player: Player, grade: number, fromLast: number[]): Life {
  const skills = skillsOf(start.learner.course, grade, "la");
  const model = simulatedLearner("struggling", grade - GRADES_OUT_OF_DEPTH);
  return fromLast.reduce((life, place) => {
    const skillId = skills.at(-place)?.id;
    const target = { kind: "learning", subject: "la", grade, skillId } as const;
    return skillId ? { ...life, ...playSession(life, target, { ...player, model }) } : life;
  }, start);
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
  const { explores, hardLessons } = character;
  const doesMore = Boolean(explores ?? hardLessons) && weeks > 0 && weekAge > EXPLORING_MS;
  const until = doesMore ? new Date(now.getTime() - EXPLORING_MS) : now;
  const life = liveWeeks({ ...placed, calendar }, placedAt, until, {
    ...player,
    aim: (index) => aims[index] ?? 0,
    putsOff: ({ kind }) => character.savesAfficiency === true && kind === "afficiency",
  });
  if (!doesMore) return { actor, placedAt, played, life };
  const resumed = { ...life, now: until };
  return {
    actor,
    placedAt,
    played,
    life: hardLessons
      ? takeHardLessons(resumed, player, schoolGrade, hardLessons)
      : explore(resumed, player),
  };
}
