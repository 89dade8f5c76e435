import { addDays, localDay } from "@/lib/domain/access/local-day";
import { makeFreeze, makeUser, PASSWORD } from "@/tests/support/factories";
import { expectAccessible } from "./support/accessibility";
import { accountButton, alertOf, chooseFromMenu, logIn, logOut } from "./support/account";
import { expect, test } from "./support/fixtures";

const inDays = (days: number) => addDays(localDay(new Date(), "America/Los_Angeles"), days);

test("Enter signs in, and the sign-in page then leads on", async ({ page }) => {
  const user = await makeUser();
  await page.goto("/");
  await expect(page.getByRole("button", { name: "Login" })).toBeEnabled();
  await expectAccessible(page);
  await page.getByLabel("Username").fill(user.username);
  await page.getByLabel("Password", { exact: true }).fill(PASSWORD);
  await page.keyboard.press("Enter");
  await expect(accountButton(page)).toBeVisible();

  await page.goto("/login");
  await expect(page).not.toHaveURL(/login/);
});

test("each refusal says why", async ({ page, expectedErrors }) => {
  expectedErrors.push(/status of 40[13]/);
  const early = await makeUser({ subscriptionStart: inDays(3) });
  const expired = await makeUser({ subscriptionEnd: inDays(-3) });
  const frozen = await makeUser();
  await makeFreeze(frozen, inDays(-2), inDays(2));

  await page.goto("/login");
  for (const [username, password, message] of [
    [early.username, "", "Username and Password are required fields"],
    [frozen.username, "a wrong guess", "That username or password is not right."],
    [early.username, PASSWORD, `Your Wordgrove subscription will start on ${inDays(3)}`],
    [expired.username, PASSWORD, `Your Wordgrove subscription has expired on ${inDays(-3)}`],
    [frozen.username, PASSWORD, `Your account is frozen from ${inDays(-2)} to ${inDays(2)}`],
  ]) {
    await logIn(page, username, password);
    await expect(alertOf(page)).toHaveText(message);
  }
});

test("a reply with no token, or no reply, is explained", async ({
  page,
  context,
  expectedErrors,
}) => {
  expectedErrors.push(/ERR_INTERNET_DISCONNECTED/);
  await page.goto("/login");
  await page.route("**/userauth", (route) => route.fulfill({ json: { status: "success" } }), {
    times: 1,
  });
  await logIn(page, "someone");
  await expect(alertOf(page)).toHaveText("Something went wrong, Try again later");

  await context.setOffline(true);
  await logIn(page, "someone");
  await expect(alertOf(page)).toContainText("Check your connection");
});

test("a subscription about to end gets a reminder on the way in", async ({ page }) => {
  const user = await makeUser({ subscriptionEnd: inDays(4) });
  await page.goto("/login");
  await logIn(page, user.username);
  const reminder = page.getByRole("dialog", { name: "Account Expiration Reminder" });
  await expect(reminder).toContainText(inDays(4));
  await reminder.getByRole("button", { name: "OK" }).click();
  await expect(accountButton(page)).toBeVisible();
});

test("logout reaches other tabs, and Back shows the next learner nothing of the last", async ({
  page,
  context,
}) => {
  const first = await makeUser({ firstName: "Firstcomer" });
  const second = await makeUser({ firstName: "Latecomer" });
  await page.goto("/login");
  await logIn(page, first.username);
  await chooseFromMenu(page, /^Account:/, "Change password");
  await expect(page.getByText(first.username)).toBeVisible();
  await chooseFromMenu(page, /^Account:/, "About");
  await expect(page).toHaveURL("/about");
  await page.evaluate(() => sessionStorage.setItem("unsent", "an answer"));

  const otherTab = await context.newPage();
  await otherTab.goto("/changePassword");
  await expect(otherTab.getByRole("button", { name: "Change password" })).toBeEnabled();

  await logOut(page);
  await expect(otherTab.getByLabel("Username")).toBeVisible();
  await logIn(page, second.username);
  await expect(accountButton(page)).toContainText("Latecomer");
  expect(await page.evaluate(() => sessionStorage.getItem("unsent"))).toBeNull();

  await page.goBack();
  await expect(page.getByText(second.username)).toBeVisible();
  expect(await page.content()).not.toMatch(new RegExp(`Firstcomer|${first.username}`));
});

test("a logout that cannot reach the server says so", async ({
  page,
  context,
  learner: _learner,
  expectedErrors,
}) => {
  expectedErrors.push(/ERR_INTERNET_DISCONNECTED/);
  await page.goto("/changePassword");
  await expect(page.getByRole("button", { name: "Change password" })).toBeEnabled();
  await context.setOffline(true);
  await logOut(page);
  await expect(page.getByText("You are still logged in.")).toBeVisible();
});

test("a changed password is the one that works", async ({ page, learner, expectedErrors }) => {
  expectedErrors.push(/status of 40[01]/);
  const change = async (current: string, next: string, again = next) => {
    await page.getByLabel("Current password").fill(current);
    await page.getByLabel("New password", { exact: true }).fill(next);
    await page.getByLabel("New password again").fill(again);
    await page.getByRole("button", { name: "Change password" }).click();
  };

  await page.goto("/changePassword");
  await change(PASSWORD, "short");
  await expect(alertOf(page)).toContainText("at least 8 characters");
  await change(PASSWORD, "three green acorns", "three green acorn");
  await expect(alertOf(page)).toContainText("not the same");
  await change("a wrong guess", "three green acorns");
  await expect(alertOf(page)).toHaveText("Your current password is not right.");
  await expectAccessible(page);
  await change(PASSWORD, "three green acorns");
  await expect(page.getByText("Your password is changed")).toBeVisible();

  await logOut(page);
  await logIn(page, learner.username);
  await expect(alertOf(page)).toContainText("not right");
  await logIn(page, learner.username, "three green acorns");
  await expect(accountButton(page)).toBeVisible();
});

test("the first admin's link works once", async ({ page, db }) => {
  const token = "one-time-token";
  const name = "first-admin-token";
  await db.secret.upsert({
    where: { name },
    create: { name, value: token },
    update: { value: token },
  });

  await page.goto(`/firstAdmin?token=${token}`);
  await page.getByLabel("School or center").fill("Alder Lane School");
  await page.getByLabel("Time zone").selectOption("America/Chicago");
  await page.getByLabel("First name").fill("Ada");
  await page.getByLabel("Last name").fill("Okafor");
  await page.getByLabel("Username").fill(`ada-${Date.now()}`);
  await page.getByLabel("New password", { exact: true }).fill(PASSWORD);
  await page.getByLabel("New password again").fill(PASSWORD);
  await page.getByRole("button", { name: "Create the admin account" }).click();
  await expect(accountButton(page)).toContainText("Ada");

  await page.goto(`/firstAdmin?token=${token}`);
  await expect(page.getByRole("heading", { name: "This link does not work" })).toBeVisible();
});
