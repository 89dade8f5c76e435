import { z } from "zod";
import { addDays, type LocalDay, localDay } from "@/lib/domain/access/local-day";
import { weekdayOf } from "@/lib/domain/assignments/calendar";
import {
  needsNow,
  needsOfPastWeek,
  NO_NEEDS,
  type SkillRef,
  skillRef,
} from "@/lib/domain/reports/needs";
import type { WeekReport, WeekRow } from "@/lib/domain/reports/week-report";
import type { Context } from "../context";
import { currentCourse } from "../course/current-course";
import { badRequest } from "../errors";
import { type Cohort, findCohortWeeks } from "./cohort";
import { loadSkills } from "./load-skills";

export function findSkill(id: string): SkillRef | undefined {
  const skill = currentCourse().skills.get(id);
  return skill && skillRef(skill);
}

/** The week that holds `day`, kept between the cohort's first week and this one. */
export async function getWeekReport(
  ctx: Context,
  cohort: Cohort,
  day?: string,
): Promise<WeekReport> {
  const { today, thisMonday, firstMonday } = cohort;
  if (day !== undefined && !z.iso.date().safeParse(day).success) {
    throw badRequest("Give the week as a day in it, such as 2026-10-12.");
  }
  const within = day === undefined || day > today ? today : day < firstMonday ? firstMonday : day;
  const monday = addDays(within, -weekdayOf(within));
  const rows = await (monday === thisMonday
    ? presentRows(ctx, cohort)
    : pastRows(ctx, cohort, monday));
  return { monday, thisMonday, firstMonday, today, rows };
}

async function pastRows(ctx: Context, cohort: Cohort, monday: LocalDay): Promise<WeekRow[]> {
  const weeks = await findCohortWeeks(ctx, cohort, [monday]);
  return cohort.learners.map((learner) => {
    const week = weeks.find(({ learnerId }) => learnerId === learner.id) ?? null;
    return { ...learner, week, needs: week ? needsOfPastWeek(week, findSkill) : NO_NEEDS };
  });
}

async function presentRows(ctx: Context, cohort: Cohort): Promise<WeekRow[]> {
  const { thisMonday, today, timeZone } = cohort;
  const weeks = await findCohortWeeks(ctx, cohort, [addDays(thisMonday, -7), thisMonday]);
  const lastWeeks = weeks.filter(({ monday }) => monday < thisMonday);
  const flagged = lastWeeks.flatMap((week) => [...week.stuckSkillIds, ...week.droppedSkillIds]);
  const skillsOf = await loadSkills(ctx.db, cohort, { skillId: { in: [...new Set(flagged)] } });

  return cohort.learners.map((learner) => {
    const week = weeks.find((each) => each.learnerId === learner.id && each.monday === thisMonday);
    if (!week) return { ...learner, week: null, needs: NO_NEEDS };
    const { states, disabled } = skillsOf(learner.id);
    const needs = needsNow({
      ...{ week, today },
      lastWeek: lastWeeks.find(({ learnerId }) => learnerId === learner.id),
      findSkill: (id) => (disabled.has(id) ? undefined : findSkill(id)),
      isSettled(id) {
        const { stuck, lastPracticedAt: at } = states.get(id) ?? {};
        return !stuck && at instanceof Date && localDay(at, timeZone) >= thisMonday;
      },
    });
    return { ...learner, week, needs };
  });
}
