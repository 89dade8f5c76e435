import type { Role, TestAccountType } from "./roles";

export const TOGGLES = [
  "home",
  "course",
  "reports",
  "gradeView",
  "chapterView",
  "proficiencyReport",
  "yourActivity",
  "honorsChart",
  "management",
  "test",
  "userActivityReport",
  "userProgressChart",
  "problemRendering",
  "myPosition",
  "skillManagement",
  "startATest",
  "myTestRecord",
  "getTestAccount",
  "allUsers",
  "showExtraAssignmentModal",
  "secret",
  "showProblemId",
  "miniSetup",
  "accountSetup",
  "support",
] as const;

export type Toggle = (typeof TOGGLES)[number];
export type Toggles = Record<Toggle, boolean>;

interface RolePolicy {
  /** On unless an admin turns them off. */
  preset: readonly Toggle[];
  /** Off unless an admin turns them on. A toggle in neither list is beyond the role. */
  optional: readonly Toggle[];
}

const BASICS: Toggle[] = [
  "home",
  "course",
  "reports",
  "gradeView",
  "chapterView",
  "proficiencyReport",
  "yourActivity",
  "honorsChart",
];
const OWN_TESTS: Toggle[] = ["test", "startATest", "myTestRecord"];
const PLACEMENT: Toggle[] = [...OWN_TESTS, "accountSetup"];
const DETAILED_REPORTS: Toggle[] = ["userActivityReport", "userProgressChart", "myPosition"];
const TEACHING: Toggle[] = [
  ...BASICS,
  ...DETAILED_REPORTS,
  "management",
  "skillManagement",
  "problemRendering",
  "allUsers",
];
const TRIALS: Toggle[] = ["test", "getTestAccount"];
const EXTRAS: Toggle[] = ["support", "showProblemId"];

const STUDENT: RolePolicy = {
  preset: BASICS,
  optional: [...PLACEMENT, ...DETAILED_REPORTS, ...EXTRAS, "miniSetup", "showExtraAssignmentModal"],
};
const TEACHER: RolePolicy = { preset: TEACHING, optional: [...PLACEMENT, ...TRIALS, ...EXTRAS] };
const MANAGER: RolePolicy = {
  preset: [...TEACHING, ...TRIALS],
  optional: [...PLACEMENT, ...EXTRAS],
};

const POLICIES: Record<Role, RolePolicy> = {
  student: STUDENT,
  superStudent: STUDENT,
  test: { preset: [...OWN_TESTS, "accountSetup"], optional: ["support"] },
  schoolTeacher: TEACHER,
  afterschoolTeacher: TEACHER,
  tutor: TEACHER,
  accountManager: MANAGER,
  lcAdmin: MANAGER,
  admin: { preset: [...TEACHING, ...TRIALS, ...EXTRAS, "secret"], optional: PLACEMENT },
};

export function roleMayHave(role: Role, toggle: Toggle): boolean {
  const { preset, optional } = POLICIES[role];
  return preset.includes(toggle) || optional.includes(toggle);
}

interface ToggleHolder {
  role: Role;
  placed: boolean;
  placementOpen?: boolean;
  testAccountType: TestAccountType | null;
}

function presetFor({
  role,
  placed,
  placementOpen,
  testAccountType,
}: ToggleHolder): readonly Toggle[] {
  const { preset } = POLICIES[role];
  // A special trial is led through the setup wizard, so it has no Test menu.
  if (role === "test" && testAccountType === "special") {
    return preset.filter((toggle) => toggle !== "test");
  }
  if (POLICIES[role] !== STUDENT) return preset;
  if (!placed) return [...preset, ...PLACEMENT, "miniSetup"];
  // Mini setup would overwrite the place that tests or staff have already given.
  return placementOpen ? [...preset, ...PLACEMENT] : preset;
}

/** The role's preset with the user's own overrides, which never reach beyond the role. */
export function resolveToggles(user: ToggleHolder, overrides: Partial<Toggles> = {}): Toggles {
  const preset = presetFor(user);
  const isOn = (toggle: Toggle): boolean =>
    (overrides[toggle] ?? preset.includes(toggle)) && roleMayHave(user.role, toggle);
  return Object.fromEntries(TOGGLES.map((toggle) => [toggle, isOn(toggle)])) as Toggles;
}
