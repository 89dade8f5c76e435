import manifest from "@/package.json" with { type: "json" };
import { makeFreeze, makeUser } from "@/tests/support/factories";
import { expectAccessible } from "./support/accessibility";
import { accountButton, chooseFromMenu } from "./support/account";
import { expect, test } from "./support/fixtures";

test("a visitor is sent to sign in, and may read About", async ({ page }) => {
  for (const route of ["/home", "/courses", "/flashcard", "/problems", "/changePassword"]) {
    await page.goto(route);
    await expect(page).toHaveURL("/login");
  }
  await page.goto("/about");
  await expect(page.getByText(`Version ${manifest.version}`)).toBeVisible();
  await expect(page.getByRole("banner").getByRole("link")).toHaveText([
    "Skip to content",
    "Wordgrove",
    "Login",
  ]);
  await expectAccessible(page);
});

test("a freeze takes effect on the next page", async ({ page, learner }) => {
  await page.goto("/courses");
  await expect(accountButton(page)).toBeVisible();
  await makeFreeze(learner, "2000-01-01", "2999-01-01");
  await page.reload();
  await expect(page).toHaveURL("/");
  await expect(page.getByLabel("Username")).toBeVisible();
});

test("a toggle that is off removes the menu item and closes its page", async ({ page, signIn }) => {
  await signIn(await makeUser({ toggleOverrides: { reports: false, chapterView: false } }));
  await page.goto("/chapterprofile");
  await expect(page).toHaveURL("/unAuth");
  await expectAccessible(page);

  const menu = page.getByRole("navigation", { name: "Main" });
  await expect(menu.getByRole("button", { name: "Reports" })).toBeHidden();
  await menu.getByRole("button", { name: "Courses" }).click();
  await expect(page.getByRole("menuitem")).toHaveText(["Grade View"]);
});

test("an unknown address gets a 404 and a way home", async ({
  page,
  learner: _learner,
  expectedErrors,
}) => {
  expectedErrors.push(/status of 404/);
  expect((await page.goto("/no-such-page"))?.status()).toBe(404);
  await page.getByRole("link", { name: "Go home" }).click();
  await expect(accountButton(page)).toBeVisible();
});

test("the keyboard can skip the menu", async ({ page, learner: _learner }) => {
  await page.goto("/about");
  await page.keyboard.press("Tab");
  await expect(page.getByRole("link", { name: "Skip to content" })).toBeInViewport();
  await page.keyboard.press("Enter");
  await expect(page.getByRole("main")).toBeFocused();
});

test("a new route starts at the top", async ({ page, learner: _learner }) => {
  await page.goto("/about");
  await page.setViewportSize({ width: 1366, height: 400 });
  await chooseFromMenu(page, "Reports", "Proficiency Report");
  await page.getByRole("table").getByRole("link").last().scrollIntoViewIfNeeded();
  expect(await page.evaluate(() => scrollY)).toBeGreaterThan(0);
  await page.goBack();
  await expect(page).toHaveURL("/about");
  await expect(page.getByRole("banner")).toBeInViewport({ ratio: 1 });
});

test("on a phone the menu is behind a button", async ({ page, learner: _learner }) => {
  await page.setViewportSize({ width: 390, height: 844 });
  await page.goto("/changePassword");
  await expect(page.getByRole("button", { name: "Change password" })).toBeEnabled();
  await page.getByRole("button", { name: "Menu" }).click();
  await expectAccessible(page);
  await page.getByRole("link", { name: "Chapter View" }).click();
  await expect(page).toHaveURL("/chapterprofile");
  await expect(page.getByRole("dialog")).toBeHidden();
});
