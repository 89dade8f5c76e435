// Chooses what a learner should do in so many minutes of one subject.
import { GRADES } from "../course/grades";
import { leastRecentFirst } from "../practice/choose-problems";
import { isClimbing, TOP_LEVEL } from "../practice/levels";
import { newProgress } from "../practice/skill-progress";
import type { Enrollment } from "../practice/study-plan";
import { toHundredths } from "../scoring/score";
import { isAllProficient, scoreOf, type SkillStanding, type Standing } from "../scoring/standing";
import { canPractice, type Learner, standingOf } from "./learner";
import { STANDARD_MINUTES } from "./pace";
import { type Draft, topicOf } from "./week";

const LEVELS_PER_ROW = 2;
const SCORE_PER_SET = 2;
const TOP_SCORE = 100;

export interface Budget {
  minutes: number;
  pace: number;
  /** Skills left over from the last plan, in its order. */
  unfinishedIds: string[];
  /** Topics that already have a row. */
  taken: Set<string>;
  /** Skills that a teacher assigned and that have no row yet. */
  assignedIds: string[];
}

function skillDraft({ skill, progress: { level } }: SkillStanding, pace: number): Draft {
  const { subject, grade } = skill;
  const kind = isClimbing(subject, level) ? "proficiency" : "learning";
  const target =
    kind === "learning" ? Math.max(level, 1) : Math.min(level + LEVELS_PER_ROW, TOP_LEVEL[subject]);
  const minutes = STANDARD_MINUTES[subject][kind] * Math.max(1, target - level) * pace;
  const place = { subject, grade, skillId: skill.id };
  return { kind, ...place, start: level, target, current: level, minutes: toHundredths(minutes) };
}

function afficiencyDraft(standing: Standing, sets: number, pace: number): Draft {
  const { subject, grade } = standing;
  const goal = standing.completedAt ? TOP_SCORE : standing.goal;
  const start = scoreOf(standing);
  return {
    ...{ kind: "afficiency", subject, grade, skillId: null, start, current: start },
    target: toHundredths(Math.min(goal, start + SCORE_PER_SET * sets)),
    minutes: toHundredths(sets * STANDARD_MINUTES[subject].afficiency * pace),
    sets,
    setsDone: 0,
  };
}

/** From the current grade to the stop grade. A finished course leaves its last grade to review. */
function workingGrades(learner: Learner, enrollment: Enrollment): Standing[] {
  const { subject, stopGrade } = enrollment;
  const first = Math.min(enrollment.currentGrade, learner.maxGrade);
  return GRADES.filter((grade) => grade >= first && grade <= stopGrade)
    .filter((grade) => canPractice(learner, { subject, grade, skillId: null }))
    .map((grade) => standingOf(learner, subject, grade))
    .filter(({ skipped }) => !skipped);
}

/** There to be reviewed when the lessons have run out and afficiency has not opened yet. */
function gradeBefore(
  learner: Learner,
  { subject, currentGrade }: Enrollment,
): Standing | undefined {
  const grade = currentGrade - 1;
  const standing = standingOf(learner, subject, grade);
  const isOpen =
    isAllProficient(standing) && canPractice(learner, { subject, grade, skillId: null });
  return isOpen && !standing.skipped ? standing : undefined;
}

function assignedDrafts(learner: Learner, { subject }: Enrollment, budget: Budget): Draft[] {
  return budget.assignedIds.flatMap((skillId) => {
    const skill = learner.course.skills.get(skillId);
    if (skill?.subject !== subject) return [];
    if (!canPractice(learner, { subject, grade: skill.grade, skillId })) return [];
    const progress = learner.skills.get(skillId) ?? newProgress(skill);
    return { ...skillDraft({ skill, progress }, budget.pace), byTeacher: true };
  });
}

export function fillMinutes(learner: Learner, enrollment: Enrollment, budget: Budget): Draft[] {
  const { subject } = enrollment;
  const { pace } = budget;
  const taken = new Set(budget.taken);
  const drafts: Draft[] = [];
  let left = budget.minutes;

  // A row goes in when half of it fits, so the total is as near the budget as it can be.
  function add(draft: Draft): void {
    const opensList = drafts.length === 0 && (left > 0 || draft.byTeacher === true);
    if (!opensList && left < draft.minutes / 2) return;
    drafts.push(draft);
    taken.add(topicOf(draft));
    left -= draft.minutes;
  }
  function addSkills(skills: SkillStanding[]): void {
    for (const each of skills) if (!taken.has(each.skill.id)) add(skillDraft(each, pace));
  }

  const grades = workingGrades(learner, enrollment);
  const skills = grades
    .filter(({ completedAt }) => completedAt === null)
    .flatMap((standing) => standing.skills)
    .filter(({ progress }) => progress.level < TOP_LEVEL[subject]);
  const unlearned = skills.filter(({ progress }) => progress.level === 0);

  assignedDrafts(learner, enrollment, budget).forEach(add);
  addSkills(budget.unfinishedIds.flatMap((id) => skills.filter(({ skill }) => skill.id === id)));
  addSkills(unlearned.filter(({ progress }) => progress.learned));
  addSkills(
    skills
      .filter(({ progress }) => progress.level > 0)
      .sort((a, b) => a.skill.grade - b.skill.grade || leastRecentFirst(a, b)),
  );

  const open = grades.filter((standing) => isAllProficient(standing));
  const due = open.find(({ completedAt }) => completedAt === null);
  const setMinutes = STANDARD_MINUTES[subject].afficiency * pace;
  const setsIn = (minutes: number): number => Math.max(0, Math.round(minutes / setMinutes));
  const isFree = (standing: Standing): boolean =>
    !taken.has(topicOf({ ...standing, skillId: null }));

  const reserved = due && isFree(due) ? setsIn(left / 2) : 0;
  left -= reserved * setMinutes;
  addSkills(unlearned);
  const ranOut = unlearned.every(({ skill }) => taken.has(skill.id));
  const review = due ?? open.at(-1) ?? (ranOut ? gradeBefore(learner, enrollment) : undefined);
  if (!review || !isFree(review)) return drafts;
  const sets = Math.max(reserved + setsIn(left), Number(drafts.length === 0 && left > 0));
  return sets > 0 ? [...drafts, afficiencyDraft(review, sets, pace)] : drafts;
}
