// Who needs help, judged from a week's running totals and those of the week before.
import { addDays, type LocalDay } from "../access/local-day";
import { FULL_POINTS, type WeekSummary } from "../assignments/week";
import type { Skill } from "../course/course";
import { isGuessing, TRIES_TO_JUDGE } from "../rewards/tokens";

export const CONCERNS = ["stuck", "dropping", "guessing", "absent"] as const;
export type Concern = (typeof CONCERNS)[number];

export const SCHOOL_DAYS_AWAY = 5;
/** Everybody forgets a word now and then. */
export const WORDS_FOR_CONCERN = 3;
const SCHOOL_DAYS = [0, 1, 2, 3, 4];

export type SkillRef = Pick<Skill, "id" | "name" | "subject" | "grade">;

export interface Needs {
  stuck: SkillRef[];
  dropped: SkillRef[];
  /** The first tries that show it. */
  guessing: Pick<WeekSummary, "firstTries" | "firstTriesRight"> | null;
  absent: boolean;
}

export const NO_NEEDS: Needs = { stuck: [], dropped: [], guessing: null, absent: false };

export function skillRef({ id, name, subject, grade }: Skill): SkillRef {
  return { id, name, subject, grade };
}

/** Undefined for a skill that has left the course, or is disabled for the learner. */
type FindSkill = (id: string) => SkillRef | undefined;

function found(ids: string[], findSkill: FindSkill): SkillRef[] {
  return [...new Set(ids)].flatMap((id) => findSkill(id) ?? []);
}

export function needsOfPastWeek(week: WeekSummary, findSkill: FindSkill): Needs {
  const { firstTries, firstTriesRight } = week;
  return {
    stuck: found(week.stuckSkillIds, findSkill),
    dropped: found(
      week.droppedSkillIds.filter((id) => !week.stuckSkillIds.includes(id)),
      findSkill,
    ),
    guessing: isGuessing(week) ? { firstTries, firstTriesRight } : null,
    absent: week.kind === "assigned" && week.seconds === 0,
  };
}

/** Since the last practice, before today. Breaks and finished weeks ask nothing of a learner. */
export function schoolDaysAway(weeks: WeekSummary[], today: LocalDay): number {
  let away = 0;
  for (const week of weeks) {
    const expected = week.kind === "assigned" && week.points < FULL_POINTS;
    for (const [weekday, seconds] of week.daySeconds.entries()) {
      const day = addDays(week.monday, weekday);
      const isSchoolDay = SCHOOL_DAYS.includes(weekday) && day >= week.firstDay && day < today;
      if (seconds > 0) away = 0;
      else if (expected && isSchoolDay) away++;
    }
  }
  return away;
}

export interface Present {
  week: WeekSummary;
  lastWeek?: WeekSummary;
  today: LocalDay;
  findSkill: FindSkill;
  /** Whether a skill flagged last week has been practiced since, and is not stuck now. */
  isSettled: (skillId: string) => boolean;
}

/** Last week's troubles carry over, or every Monday would look like a fresh start. */
export function needsNow({ week, lastWeek, today, findSkill, isSettled }: Present): Needs {
  const carried = (ids: string[] = []): string[] => ids.filter((id) => !isSettled(id));
  const judged = lastWeek && week.firstTries < TRIES_TO_JUDGE ? lastWeek : week;
  const merged: WeekSummary = {
    ...(isGuessing(week) ? week : judged),
    stuckSkillIds: [...week.stuckSkillIds, ...carried(lastWeek?.stuckSkillIds)],
    droppedSkillIds: [...week.droppedSkillIds, ...carried(lastWeek?.droppedSkillIds)],
  };
  const away = schoolDaysAway(lastWeek ? [lastWeek, week] : [week], today);
  return {
    ...needsOfPastWeek(merged, findSkill),
    absent: week.kind === "assigned" && away >= SCHOOL_DAYS_AWAY,
  };
}

function isWorrying(skills: SkillRef[]): boolean {
  return skills.some(({ subject }) => subject === "la") || skills.length >= WORDS_FOR_CONCERN;
}

export function concernsOf({ stuck, dropped, guessing, absent }: Needs): Concern[] {
  const holds = { stuck: isWorrying(stuck), dropping: isWorrying(dropped), guessing, absent };
  return CONCERNS.filter((concern) => holds[concern]);
}

export interface GroupMember {
  id: string;
  name: string;
  concern: "stuck" | "dropping";
}

export interface SkillGroup {
  skill: SkillRef;
  members: GroupMember[];
}

/** Real groups before lone learners; then Language Arts before words, and the largest first. */
export function groupBySkill(learners: { id: string; name: string; needs: Needs }[]): SkillGroup[] {
  const groups = new Map<string, SkillGroup>();
  for (const { id, name, needs } of learners) {
    for (const skill of [...needs.stuck, ...needs.dropped]) {
      const group = groups.get(skill.id) ?? { skill, members: [] };
      group.members.push({ id, name, concern: needs.stuck.includes(skill) ? "stuck" : "dropping" });
      groups.set(skill.id, group);
    }
  }
  const stuckIn = ({ members }: SkillGroup): number =>
    members.filter(({ concern }) => concern === "stuck").length;
  return [...groups.values()].sort(
    (a, b) =>
      Number(b.members.length > 1) - Number(a.members.length > 1) ||
      a.skill.subject.localeCompare(b.skill.subject) ||
      b.members.length - a.members.length ||
      stuckIn(b) - stuckIn(a) ||
      a.skill.name.localeCompare(b.skill.name),
  );
}
