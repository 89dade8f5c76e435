import { describe, expect, test } from "vitest";
import { type License, LICENSES, type Role, ROLES } from "../access/roles";
import { HOME_PARTS, sees } from "./visibility";

const SOCIAL = [
  "peers",
  "honorTargets",
  "stars",
  "topPerformers",
  "winners",
  "newHonors",
  "peerBanner",
];
const REWARDS = ["tokenLines", "goals"];
const MAIN_AREA = [
  "appointments",
  "goals",
  "streak",
  "trophy",
  "peerBanner",
  "awards",
  "assignmentTables",
];

const HIDDEN_BY_LICENSE: Record<License, string[]> = {
  INDIVIDUAL: [],
  AFTERSCHOOL: REWARDS,
  SCHOOL: [...SOCIAL, ...REWARDS],
};

const HIDDEN_BY_ROLE: Record<Role, string[]> = {
  student: [],
  superStudent: [],
  test: ["awards"],
  schoolTeacher: [...SOCIAL, ...REWARDS, "awards"],
  afterschoolTeacher: [...REWARDS, "awards"],
  tutor: ["awards"],
  accountManager: ["awards"],
  lcAdmin: MAIN_AREA,
  admin: MAIN_AREA,
};

const hiddenFrom = (role: Role, license: License, goalsEnabled: boolean) =>
  new Set(
    HOME_PARTS.filter((part) => !sees({ role, organization: { license, goalsEnabled } }, part)),
  );

describe.each(LICENSES)("with the %s license", (license) => {
  test.each(ROLES)("%s sees all but what the role and license hide", (role) => {
    const hidden = new Set([...HIDDEN_BY_ROLE[role], ...HIDDEN_BY_LICENSE[license]]);
    expect(hiddenFrom(role, license, false)).toEqual(hidden);
  });

  test.each(ROLES)("switching rewards on shows %s nothing else", (role) => {
    const stillHidden = license === "SCHOOL" ? SOCIAL : [];
    expect(hiddenFrom(role, license, true)).toEqual(
      new Set([...HIDDEN_BY_ROLE[role], ...stillHidden]),
    );
  });
});
