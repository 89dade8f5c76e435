import type { Actor } from "./actor";
import { ADMIN_ROLES, MANAGER_ROLES, MEMBER_ROLES, ROLES, STAFF_ROLES } from "./roles";
import { isAllowed, type Access, type Rule } from "./rule";
import type { Toggle } from "./toggles";

export type Region = "US" | "CN";

const SIGNED_IN: Rule = { roles: ROLES };
const MEMBERS: Rule = { roles: MEMBER_ROLES };
export const STAFF: Rule = { roles: STAFF_ROLES };
const needs = (toggle: Toggle): Rule => ({ roles: ROLES, toggle });

/** Keyed by first path segment, so a rule also covers the pages below it. */
const ROUTE_ACCESS: Readonly<Record<string, Access>> = {
  "/": "public",
  "/login": "public",
  "/about": "public",
  "/unAuth": "public",
  "/classLogin": "public",
  "/resetPassword": "public",
  "/firstAdmin": "public",
  "/changePassword": SIGNED_IN,

  "/home": needs("home"),
  "/courses": needs("gradeView"),
  "/chapterprofile": needs("chapterView"),
  "/homeprofile": needs("course"),
  // Assigned work leads to these, even for a learner who may not browse the course.
  "/flashcard": MEMBERS,
  "/problems": MEMBERS,
  "/reviewafficiencyproblems": MEMBERS,

  "/proficiencyreport": needs("proficiencyReport"),
  "/proficiencyPage": needs("proficiencyReport"),
  "/useractivityreport": needs("yourActivity"),
  "/userprogresschart": needs("userProgressChart"),
  "/honorschart": needs("honorsChart"),
  "/myposition": needs("myPosition"),
  "/PeerProgress": MEMBERS,

  "/accountSetup": needs("accountSetup"),
  "/englishAccountSetup": needs("miniSetup"),
  "/configTest": needs("startATest"),
  "/testRecords": needs("myTestRecord"),
  "/getTestAccount": needs("getTestAccount"),
  // The last test places a learner and so ends their test toggles, just as its result is due.
  "/tests": SIGNED_IN,
  "/configTestResult": SIGNED_IN,
  "/studyPlan": SIGNED_IN,
  "/inbox": STAFF,
  "/enroll": { roles: MANAGER_ROLES },

  "/support": needs("support"),
  "/reviewOutline": needs("support"),
  "/covid19": MEMBERS,

  "/classes": STAFF,
  "/learners": STAFF,
  "/aeskillmanagement": needs("skillManagement"),
  "/renderingtool": needs("problemRendering"),
  "/zeus": { roles: STAFF_ROLES },
  "/admin": { roles: ADMIN_ROLES },
  "/secret": needs("secret"),
};

const SUPPORT_PAGES = ["/support", "/reviewOutline"];

export function hasSupportPages(region: Region): boolean {
  return region === "US";
}

function routeOf(href: string): string {
  return /^\/[^/?#]*/.exec(href)?.[0] ?? href;
}

/** A route that is not listed needs a sign-in, so a forgotten rule never makes a page public. */
export function routeAccess(href: string): Access {
  return ROUTE_ACCESS[routeOf(href)] ?? SIGNED_IN;
}

export function canOpen(
  actor: Pick<Actor, "role" | "toggles">,
  href: string,
  region: Region,
): boolean {
  if (!hasSupportPages(region) && SUPPORT_PAGES.includes(routeOf(href))) return false;
  return isAllowed(actor, routeAccess(href));
}

/** Where a user goes after signing in. */
export function landingPage(actor: Pick<Actor, "role" | "placed" | "testAccountType">): string {
  if (actor.role === "test") {
    return actor.testAccountType === "special" ? "/accountSetup" : "/configTest";
  }
  return actor.role === "superStudent" && !actor.placed ? "/accountSetup" : "/home";
}
