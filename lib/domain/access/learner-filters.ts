export const ENDING_WITHIN_DAYS = 14;

/** The ways to narrow the list of learners. */
export const LEARNER_FILTER_NAMES = {
  all: "All",
  unplaced: "Not placed",
  ending: "Ending soon",
  duplicates: "Possible duplicates",
};

export type LearnerFilter = keyof typeof LEARNER_FILTER_NAMES;

export function learnersLink(show: LearnerFilter, search = "", page = 1): string {
  const query = new URLSearchParams({
    ...(show !== "all" && { show }),
    ...(search && { search }),
    ...(page > 1 && { page: `${page}` }),
  });
  return query.size > 0 ? `/learners?${query}` : "/learners";
}
