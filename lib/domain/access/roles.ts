export const LEARNER_ROLES = ["student", "superStudent", "test"] as const;
export const TEACHER_ROLES = ["schoolTeacher", "afterschoolTeacher", "tutor"] as const;
export const ADMIN_ROLES = ["lcAdmin", "admin"] as const;
export const MANAGER_ROLES = ["accountManager", ...ADMIN_ROLES] as const;
export const STAFF_ROLES = [...TEACHER_ROLES, ...MANAGER_ROLES] as const;
export const ROLES = [...LEARNER_ROLES, ...STAFF_ROLES] as const;

/** Everyone but trial accounts, which only take tests. */
export const MEMBER_ROLES = ["student", "superStudent", ...STAFF_ROLES] as const;

export type Role = (typeof ROLES)[number];

/** How calls, files and the command line spell each role. */
export const ROLE_CODES = {
  student: "student",
  superStudent: "super-student",
  test: "test",
  schoolTeacher: "school_teacher",
  afterschoolTeacher: "afterschool-teacher",
  tutor: "tutor",
  accountManager: "account_manager",
  lcAdmin: "lcadmin",
  admin: "admin",
} as const satisfies Record<Role, string>;

export const LICENSES = ["SCHOOL", "AFTERSCHOOL", "INDIVIDUAL"] as const;
export type License = (typeof LICENSES)[number];

export const TEST_ACCOUNT_TYPES = ["regular", "special"] as const;
export type TestAccountType = (typeof TEST_ACCOUNT_TYPES)[number];

export function isOneOf(role: Role, roles: readonly Role[]): boolean {
  return roles.includes(role);
}

export function isLearner(role: Role): boolean {
  return isOneOf(role, LEARNER_ROLES);
}

export function isStaff(role: Role): boolean {
  return isOneOf(role, STAFF_ROLES);
}

export function isAdmin(role: Role): boolean {
  return isOneOf(role, ADMIN_ROLES);
}
