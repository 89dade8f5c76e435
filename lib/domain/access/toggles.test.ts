import { expect, test } from "vitest";
import { ROLES, type Role } from "./roles";
import { resolveToggles, TOGGLES, type Toggles } from "./toggles";

const ALL_ON = Object.fromEntries(TOGGLES.map((toggle) => [toggle, true]));
const user = (role: Role, placed = true) => ({ role, placed, testAccountType: null });
const on = (toggles: Toggles) => TOGGLES.filter((toggle) => toggles[toggle]);

test("a placed learner has the eight default toggles of the 25", () => {
  expect(new Set(TOGGLES).size).toBe(25);
  expect(on(resolveToggles(user("student"))).join(" ")).toBe(
    "home course reports gradeView chapterView proficiencyReport yourActivity honorsChart",
  );
});

test.each(["student", "superStudent"] as const)(
  "an unplaced %s can also test and set up",
  (role) => {
    const placed = resolveToggles(user(role));
    const added = on(resolveToggles(user(role, false))).filter((toggle) => !placed[toggle]);
    expect(added).toEqual(["test", "startATest", "myTestRecord", "miniSetup", "accountSetup"]);
  },
);

test("mini setup is not offered to a learner who is sent back to the tests, or to staff", () => {
  expect(resolveToggles({ ...user("student"), placementOpen: true })).toMatchObject({
    accountSetup: true,
    miniSetup: false,
  });
  expect(resolveToggles(user("tutor"), ALL_ON).miniSetup).toBe(false);
});

test("an override turns a toggle on or off", () => {
  const toggles = resolveToggles(user("student"), { myPosition: true, honorsChart: false });
  expect(toggles).toMatchObject({ myPosition: true, honorsChart: false, home: true });
});

test.each(["student", "superStudent", "test"] as const)("no override makes a %s staff", (role) => {
  expect(resolveToggles(user(role), ALL_ON)).toMatchObject({
    management: false,
    skillManagement: false,
    problemRendering: false,
    getTestAccount: false,
    allUsers: false,
  });
});

test("only an admin can have the diagnostics page", () => {
  expect(ROLES.filter((role) => resolveToggles(user(role), ALL_ON).secret)).toEqual(["admin"]);
});

test("a special trial has no Test menu, but keeps its records", () => {
  const trial = { role: "test", placed: false } as const;
  expect(resolveToggles({ ...trial, testAccountType: "regular" }).test).toBe(true);
  expect(resolveToggles({ ...trial, testAccountType: "special" })).toMatchObject({
    test: false,
    myTestRecord: true,
  });
});
