import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { expect, test, type Page } from "playwright/test";
import { addDays, localDay } from "@/lib/domain/access/local-day";
import { PASSWORD } from "@/tests/support/factories";
import { startServer } from "@/tests/support/server";
import { accountButton, logOut } from "./support/account";
import { freePort, startIdentityProvider } from "./support/identity-provider";

test.describe.configure({ mode: "serial" });

const dataDir = mkdtempSync(path.join(tmpdir(), "wordgrove-sso-"));
let provider: Awaited<ReturnType<typeof startIdentityProvider>>;
let site: Awaited<ReturnType<typeof startServer>>;
let url: string;

test.beforeAll(async ({ request }) => {
  test.setTimeout(120_000);
  const port = await freePort();
  url = `http://127.0.0.1:${port}`;
  provider = await startIdentityProvider(url);
  const settings = { ...provider.settings, DATA_DIR: dataDir, PORT: `${port}`, PUBLIC_URL: url };
  site = await startServer(settings, ["--no-demo"]);
  await expect.poll(() => site.output.stdout).toContain("token=");
  const params = {
    token: /token=([\w-]+)/.exec(site.output.stdout)?.[1],
    username: "head",
    password: PASSWORD,
    first_name: "Hana",
    last_name: "Head",
    email: "hana@school.test",
    organization_name: "Test School",
    time_zone: "UTC",
  };
  const data = { function: "createFirstAdmin", params };
  await expect(await request.post(`${url}/english/api/v1.0/userauth`, { data })).toBeOK();
});

test.afterAll(async () => {
  provider.stop();
  await site.stop();
  rmSync(dataDir, { recursive: true });
});

async function logInThere(page: Page, email: string) {
  await page.goto(`${url}/login`);
  await page.getByRole("button", { name: "Log in with Test ID" }).click();
  await page.getByLabel("Address").fill(email);
  await page.keyboard.press("Enter");
}

test("a verified address logs its account in, and is asked for again next time", async ({
  page,
}) => {
  await logInThere(page, "Hana@school.test");
  await expect(accountButton(page)).toHaveAccessibleName(/Hana/);
  await logOut(page);
  await page.getByRole("button", { name: "Log in with Test ID" }).click();
  await expect(page.getByLabel("Address")).toBeVisible();
});

test("a subscription about to end gets its reminder on the way in", async ({ page, request }) => {
  async function call(path: string, name: string, params: object) {
    const data = { function: name, params };
    const response = await request.post(`${url}/english/api/v1.0${path}`, { data });
    await expect(response).toBeOK();
    return response.json();
  }
  const lastDay = addDays(localDay(new Date(), "UTC"), 4);
  const head = { username: "head", password: PASSWORD };
  const zoe = { username: "zoe", first_name: "Zoe", last_name: "Lee", grade: 4, school_grade: 4 };
  await call("/userauth", "login", head);
  const added = await call("/learneraccount", "addLearner", { ...zoe, expire_ts: lastDay });
  await call("/userauth", "login", added);
  const { user_id } = await call("/userauth", "userByToken", {});
  await call("/userauth", "login", head);
  await call("/learners", "updateLearner", { ...zoe, user_id, email: "zoe@school.test" });

  await logInThere(page, "zoe@school.test");
  const reminder = page.getByRole("dialog", { name: "Account Expiration Reminder" });
  await expect(reminder).toContainText(lastDay);
  await reminder.getByRole("button", { name: "OK" }).click();
  await expect(page).toHaveURL(`${url}/home`);
});

for (const [email, message] of [
  ["stranger@school.test", "No Wordgrove account has that e-mail address"],
  ["unverified@school.test", "has not been verified"],
] as const) {
  test(`${email} is turned away`, async ({ page }) => {
    await logInThere(page, email);
    await expect(page.getByText(message)).toBeVisible();
  });
}

test("a callback that this browser did not ask for is turned away", async ({ page }) => {
  await page.goto(`${url}/api/auth/callback/oidc?code=made-up&state=made-up`);
  await expect(page.getByText("That sign-in did not work")).toBeVisible();
});
