import { TIME_FACTORS, type TimeAllowance } from "../access/time-allowance";
import type { Course, Skill } from "../course/course";
import type { Problem } from "../problems/problem";
import { newSeed, type Random } from "../random";
import { scoreOf, type SkillStanding, type Standing } from "../scoring/standing";
import { afficiencySkills, lessonProblems, proficiencySkills, setProblem } from "./choose-problems";
import { streakFor } from "./lesson-rule";
import { TOP_LEVEL } from "./levels";
import type { Session, SessionKind, Slot } from "./session";

export interface SessionRequest {
  id: string;
  kind: SessionKind;
  /** The lesson's skill. */
  skillId: string | null;
  path: number | null;
  timeAllowance: TimeAllowance;
  /** On a path: the skills that the week still wants, which a proficiency set asks if it can. */
  wantedSkillIds?: string[];
}

export interface Planner {
  course: Course;
  now: Date;
  random: Random;
  hashOf: (problem: Problem) => string;
}

export interface PlannedSession {
  session: Session;
  /** One for each slot. */
  problems: Problem[];
}

/** Listening and spelling takes longer than choosing a meaning. */
const WORD_BUILDING_FACTOR = 3;

function limitSeconds(
  request: SessionRequest,
  { skill, progress }: SkillStanding,
  problem: Problem,
): number | null {
  const factor = TIME_FACTORS[request.timeAllowance];
  const timed =
    request.kind === "afficiency" ||
    (request.kind === "proficiency" && progress.level === TOP_LEVEL[skill.subject] - 1);
  return timed && factor !== null ? secondsAllowed(skill, problem) * factor : null;
}

function secondsAllowed(skill: Skill, problem: Problem): number {
  const buildsWord = skill.subject === "voc" && problem.type !== "vocabulary_selection";
  return skill.seconds * (buildsWord ? WORD_BUILDING_FACTOR : 1);
}

function chooseProblems(
  request: SessionRequest,
  standing: Standing,
  { course, random }: Planner,
): [SkillStanding, Problem][] {
  if (request.kind === "learning") {
    const taught = standing.skills.find(({ skill }) => skill.id === request.skillId);
    return taught ? lessonProblems(taught, course).map((problem) => [taught, problem]) : [];
  }
  const asked =
    request.kind === "proficiency"
      ? proficiencySkills(standing, request.wantedSkillIds)
      : afficiencySkills(standing, random);
  return asked.flatMap((each): [SkillStanding, Problem][] => {
    const problem = setProblem(each, course);
    return problem ? [[each, problem]] : [];
  });
}

/** Null when there is nothing to ask. */
export function planSession(
  request: SessionRequest,
  standing: Standing,
  planner: Planner,
): PlannedSession | null {
  const chosen = chooseProblems(request, standing, planner);
  const [first] = chosen;
  if (!first) return null;
  const slots = chosen.map(([asked, problem]): Slot => ({
    problemId: problem.id,
    problemHash: planner.hashOf(problem),
    skillId: asked.skill.id,
    seed: newSeed(planner.random),
    assisted: problem.pool === "assisted",
    level: asked.progress.level,
    limitSeconds: limitSeconds(request, asked, problem),
    shownAt: null,
    hints: 0,
    tries: 0,
    lastResponse: null,
    firstTry: null,
    status: "open",
    closedAt: null,
  }));
  const isLesson = request.kind === "learning";
  const session: Session = {
    id: request.id,
    kind: request.kind,
    subject: standing.subject,
    grade: standing.grade,
    skillId: isLesson ? request.skillId : null,
    path: request.path,
    slots,
    lesson: isLesson
      ? { streak: streakFor(first[0].skill), stage: "demo", demoStep: 0, demoDone: false }
      : null,
    ending: null,
    startScore: scoreOf(standing),
    endScore: null,
    activeSeconds: 0,
    points: 0,
    atCenter: false,
    tabHidden: false,
    startedAt: planner.now,
    lastActionAt: planner.now,
  };
  return { session, problems: chosen.map(([, problem]) => problem) };
}
