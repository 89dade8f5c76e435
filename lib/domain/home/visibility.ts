import type { Actor } from "../access/actor";
import { ADMIN_ROLES, type License, type Role, STAFF_ROLES } from "../access/roles";

interface Hiding {
  licenses?: readonly License[];
  roles?: readonly Role[];
  /** An organisation that switches goals and rewards on lifts what its licence hides. */
  isReward?: boolean;
}

const NOBODY: Hiding = {};
const ADMINS: Hiding = { roles: ADMIN_ROLES };
const SCHOOLS: Hiding = { licenses: ["SCHOOL"], roles: ["schoolTeacher"] };
const CLASSROOM_ROLES = ["schoolTeacher", "afterschoolTeacher"] as const;
const CLASSROOMS: Hiding = {
  licenses: ["SCHOOL", "AFTERSCHOOL"],
  roles: CLASSROOM_ROLES,
  isReward: true,
};

/** Whom each part of the dashboard is hidden from. Pages and calls both go by this. */
const HIDDEN_FROM = {
  honorBadges: NOBODY,
  completion: NOBODY,
  start: NOBODY,
  peers: SCHOOLS,
  summary: NOBODY,
  tokenLines: CLASSROOMS,
  honorTargets: SCHOOLS,
  stars: SCHOOLS,
  topPerformers: SCHOOLS,
  winners: SCHOOLS,
  newHonors: SCHOOLS,

  appointments: ADMINS,
  goals: { ...CLASSROOMS, roles: [...CLASSROOM_ROLES, ...ADMIN_ROLES] },
  streak: ADMINS,
  trophy: ADMINS,
  peerBanner: { ...SCHOOLS, roles: ["schoolTeacher", ...ADMIN_ROLES] },
  awards: { roles: ["test", ...STAFF_ROLES] },
  assignmentTables: ADMINS,
} satisfies Record<string, Hiding>;

export type HomePart = keyof typeof HIDDEN_FROM;
export const HOME_PARTS = Object.keys(HIDDEN_FROM) as HomePart[];

export interface Viewer {
  role: Role;
  organization: Pick<Actor["organization"], "license" | "goalsEnabled">;
}

export function sees({ role, organization }: Viewer, part: HomePart): boolean {
  const { licenses = [], roles = [], isReward = false }: Hiding = HIDDEN_FROM[part];
  if (roles.includes(role)) return false;
  return !licenses.includes(organization.license) || (isReward && organization.goalsEnabled);
}
