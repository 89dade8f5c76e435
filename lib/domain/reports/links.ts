import type { LocalDay } from "../access/local-day";
import { classLink, learnerLink } from "../classes/links";
import { SECTION_OF } from "../course/subjects";
import { readCourseAddress } from "../practice/read-address";
import type { Query } from "../query";
import type { AnswerAddress, AnswerFilter } from "./answers";
import type { GridChoice } from "./mastery";
import { type Sort, SORT_KEYS } from "./week-report";

type Fields = Record<string, string | number | false | undefined>;

export function withQuery(path: string, fields: Fields): string {
  const given = Object.entries(fields).filter(
    ([, value]) => value !== undefined && value !== false,
  );
  const query = new URLSearchParams(given.map(([name, value]) => [name, String(value)]));
  return given.length > 0 ? `${path}?${query}` : path;
}

export function weekLink(path: string, week: LocalDay | undefined, sort: Sort): string {
  const order = sort.descending && "desc";
  return withQuery(path, { week, sort: sort.key !== "name" && sort.key, order });
}

export function readSort(query: Query): Sort {
  const key = SORT_KEYS.find((each) => each === query.sort) ?? "name";
  return { key, descending: query.order === "desc" };
}

export function gridFields({ subject, grade, chapter, byStandard }: GridChoice): Fields {
  return {
    section_type: subject && SECTION_OF[subject],
    grade_id: grade,
    chapter_id: chapter,
    by: byStandard && "standard",
  };
}

export function gridLink(classId: string, choice: GridChoice): string {
  return withQuery(classLink(classId, "skills"), gridFields(choice));
}

export function readGridChoice(query: Query): GridChoice {
  const { subject, grade, chapter } = readCourseAddress(query);
  return { subject, grade, chapter, byStandard: query.by === "standard" };
}

export function classSkillLink(classId: string, skillId: string): string {
  return withQuery(classLink(classId, "skills/one"), { skill_id: skillId });
}

export function answerFields({ wrongOnly, skillId }: AnswerFilter): Fields {
  return { show: wrongOnly && "wrong", skill_id: skillId };
}

export function answersLink(learnerId: string, filter: AnswerFilter = {}, page = 1): string {
  const fields = { ...answerFields(filter), page: page > 1 && page };
  return withQuery(learnerLink(learnerId, "answers"), fields);
}

export function answerLink({ learnerId, sessionId, slot }: AnswerAddress): string {
  return learnerLink(learnerId, `answers/${sessionId}/${slot}`);
}

export function renderingLink(skillId: string): string {
  return withQuery("/renderingtool", { skill_id: skillId });
}

/** The learner's own reports, which staff open by naming them. */
export function otherReportLinks(learnerId: string): { label: string; href: string }[] {
  return Object.entries({
    "/proficiencyreport": "Every skill",
    "/userprogresschart": "Progress chart",
    "/useractivityreport": "Activity",
    "/studyPlan": "Placement and study plan",
  }).map(([path, label]) => ({ label, href: withQuery(path, { user_id: learnerId }) }));
}
