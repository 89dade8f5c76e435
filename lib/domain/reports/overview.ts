// The home of those who run a center, a school or the installation.
import type { Actor } from "../access/actor";
import { ENDING_WITHIN_DAYS, learnersLink } from "../access/learner-filters";
import { isAdmin } from "../access/roles";
import { classLink, NEW_CLASS_LINK } from "../classes/links";
import { countOf } from "../classes/names";
import type { WeekTotals } from "./week-report";

export interface ClassLine extends WeekTotals {
  id: string;
  name: string;
  organization: string;
  learners: number;
}

export interface Overview {
  learners: number;
  unplaced: number;
  practiced: number;
  finished: number;
  teachers: number;
  classCount: number;
  /** Subscriptions that end soon, and trials that are under way. */
  ending: number;
  trials: number;
  /** Accounts that may be one child's first and second. Only admins are told. */
  duplicates: number;
  /** The first few, by name. */
  classes: ClassLine[];
}

export interface NextStep {
  title: string;
  detail: string;
  href: string;
  action: string;
}

/** What stands between the learners and their work, most basic first. */
export function nextSteps(overview: Overview, { role, organization }: Actor): NextStep[] {
  const { learners, unplaced, teachers, classCount, ending, trials, duplicates, classes } =
    overview;
  const empty = classes.find((each) => each.learners === 0);
  const steps: (NextStep | false | undefined)[] = [
    isAdmin(role) &&
      learners === 0 && {
        title: "Check your school's settings",
        detail: "Its time zone, school year and holidays set the calendar of weekly work.",
        href: `/admin/${organization.id}`,
        action: "Open settings",
      },
    isAdmin(role) &&
      teachers === 0 && {
        title: "Add your teachers",
        detail: "Each of them can then make classes and import learners.",
        href: `/admin/${organization.id}/staff`,
        action: "Add teachers",
      },
    classCount === 0 &&
      (isAdmin(role) || learners === 0) && {
        title: "Make the first class",
        detail: "Paste a list of names, print the sign-in cards, and learners can start.",
        href: NEW_CLASS_LINK,
        action: "Make a class",
      },
    empty && {
      title: `${empty.name} has no learners`,
      detail: "Paste their names, or import a spreadsheet.",
      href: classLink(empty.id, "learners/import"),
      action: "Import learners",
    },
    duplicates > 0 && {
      title: `${duplicates} accounts may be duplicates`,
      detail: "A child may have been added again by a teacher who could not see their account.",
      href: learnersLink("duplicates"),
      action: "Compare them",
    },
    unplaced > 0 && {
      title: `${countOf(unplaced, "learner")} not placed yet`,
      detail: "Weekly work starts after the placement test, or when you choose a grade for them.",
      href: learnersLink("unplaced"),
      action: "See learners",
    },
    ending > 0 && {
      title: `${countOf(ending, "subscription")} ending within ${ENDING_WITHIN_DAYS} days`,
      detail: "A learner cannot sign in after the last day.",
      href: learnersLink("ending"),
      action: "Review accounts",
    },
    trials > 0 && {
      title: `${countOf(trials, "trial")} under way`,
      detail: "See their results, and enroll those who want to go on.",
      href: "/getTestAccount#trials",
      action: "See trials",
    },
  ];
  return steps.filter((step) => typeof step === "object");
}
