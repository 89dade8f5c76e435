import { expect, test } from "vitest";
import { ROLES, type Role, type TestAccountType } from "./roles";
import { canOpen, landingPage, routeAccess } from "./routes";
import { resolveToggles } from "./toggles";

function actor(role: Role, placed = true, testAccountType: TestAccountType | null = null) {
  const user = { role, placed, testAccountType };
  return { ...user, toggles: resolveToggles(user) };
}

test.each([
  [actor("student"), "/home"],
  [actor("student", false), "/home"],
  [actor("superStudent"), "/home"],
  [actor("superStudent", false), "/accountSetup"],
  [actor("test", false, "regular"), "/configTest"],
  [actor("test", false, "special"), "/accountSetup"],
  [actor("schoolTeacher", false), "/home"],
])("$role lands on a page that is open to them", (user, page) => {
  expect(landingPage(user)).toBe(page);
  expect(canOpen(user, page, "US")).toBe(true);
});

test.each(["/problems", "/tests", "/flashcard", "/zeus", "/secret", "/unlisted", "/aboutus"])(
  "%s needs a sign-in",
  (path) => expect(routeAccess(path)).not.toBe("public"),
);

test("a rule covers the pages below it, whatever the query", () => {
  for (const href of ["/secret", "/secret/jobs", "/secret?a=/about"]) {
    expect(ROLES.filter((role) => canOpen(actor(role), href, "US"))).toEqual(["admin"]);
  }
});

test("support is only in the US", () => {
  expect(canOpen(actor("admin"), "/support", "US")).toBe(true);
  expect(canOpen(actor("admin"), "/support", "CN")).toBe(false);
});
