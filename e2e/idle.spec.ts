import type { Page } from "playwright/test";
import { makeUser } from "@/tests/support/factories";
import { expectAccessible } from "./support/accessibility";
import { accountButton } from "./support/account";
import { expect, test as base } from "./support/fixtures";

const test = base.extend<{ pass(minutes: number): Promise<void> }>({
  pass: async ({ context, advanceServerClock }, use) => {
    await context.clock.install();
    await use(async (minutes) => {
      await advanceServerClock(minutes * 60_000);
      await context.clock.fastForward(minutes * 60_000);
    });
  },
});

const warning = (page: Page) => page.getByRole("dialog", { name: "Are you still there?" });

const reportFrom = (page: Page, active: boolean) =>
  page.waitForResponse(
    (reply) => reply.request().postData()?.includes(`"active":${active}`) ?? false,
  );

/** This page's button shows when its script is running. */
async function open(page: Page) {
  await page.goto("/changePassword");
  await expect(page.getByRole("button", { name: "Change password" })).toBeEnabled();
}

test("ten quiet minutes bring a warning, and twenty a logout", async ({
  page,
  pass,
  learner: _learner,
}) => {
  await open(page);
  await pass(9);
  await expect(warning(page)).toBeHidden();
  await pass(1);
  await expect(warning(page)).toContainText("in 10 minutes");
  await expectAccessible(page);
  await warning(page).getByRole("button", { name: "Continue" }).click();
  await expect(warning(page)).toBeHidden();

  await pass(15);
  await expect(warning(page)).toContainText("in 5 minutes");
  await pass(6);
  await expect(page.getByText("You were away for a while")).toBeVisible();
  await expect(accountButton(page)).toBeHidden();
});

test("the warning offers Logout", async ({ page, pass, learner: _learner }) => {
  await open(page);
  await pass(11);
  await warning(page).getByRole("button", { name: "Logout" }).click();
  await expect(page.getByLabel("Username")).toBeVisible();
});

test("work in one tab keeps a quiet tab from warning or logging out", async ({
  page,
  context,
  pass,
  learner: _learner,
}) => {
  const quiet = await context.newPage();
  await open(quiet);
  await open(page);
  const asked = reportFrom(quiet, false);

  for (let minutes = 0; minutes < 25; minutes += 2) {
    await Promise.all([reportFrom(page, true), page.keyboard.press("Shift")]);
    await pass(2);
    await expect(warning(quiet)).toBeHidden();
  }
  await asked;
  for (const tab of [page, quiet]) await expect(accountButton(tab)).toBeVisible();
});

test("an admin has no idle limit", async ({ page, pass, signIn }) => {
  await signIn(await makeUser({ role: "admin" }));
  await open(page);
  await pass(45);
  await expect(warning(page)).toBeHidden();
  await page.reload();
  await expect(accountButton(page)).toBeVisible();
});
