import type { Locator, Page } from "playwright/test";
import { makeClassroom } from "@/tests/support/classroom";
import { makeUser } from "@/tests/support/factories";
import { expectAccessible, expectNoSidewaysScroll } from "./support/accessibility";
import { accountButton, alertOf, chooseFromMenu, logIn, logOut } from "./support/account";
import { expect, test } from "./support/fixtures";

const button = (page: Page, name: string | RegExp) => page.getByRole("button", { name });
const cards = (page: Page) => page.getByRole("list", { name: "Cards" }).locator("> li");

/** A press before the page's script has loaded does nothing. */
async function pressUntil(control: Locator, result: Locator) {
  await expect(async () => {
    if (await result.isHidden()) await control.click({ timeout: 5000 });
    await expect(result).toBeVisible({ timeout: 1000 });
  }).toPass({ timeout: 30_000 });
}

test("a teacher goes from a list of names to a learner who is logged in", async ({
  page,
  signIn,
}) => {
  await signIn(await makeUser({ role: "schoolTeacher" }));
  await page.goto("/classes");
  const dialog = page.getByRole("dialog");
  await pressUntil(button(page, "New class"), dialog);
  await dialog.getByLabel("Class name").fill("Otters");
  await dialog.getByLabel("Grade").selectOption("Grade 4");
  await button(page, "Make class").click();

  await page.getByLabel("Names").fill("Zoë O'Brien\nLiu, Ben\n<b>Cy</b> Doe");
  await button(page, "Preview").click();
  await expect(page.getByText("3 new")).toBeVisible();
  await expectAccessible(page);
  await button(page, "Import 3 learners").click();

  await button(page, "Print their cards").click();
  await button(page, "Make cards").click();
  await expect(cards(page).getByRole("heading")).toHaveText([
    "<b>Cy</b> Doe",
    "Ben Liu",
    "Zoë O'Brien",
  ]);
  const [, username, password] = await cards(page).last().locator("dd").allTextContents();
  await page.emulateMedia({ media: "print" });
  await expect(page.getByText(password!).filter({ visible: true })).toHaveCount(1);
  await expect(page.locator("main")).toBeHidden();
  await page.emulateMedia({ media: "screen" });
  await button(page, "Done").click();

  await logOut(page);
  await logIn(page, username!, password);
  await expect(accountButton(page)).toHaveAccessibleName(/Zoë/);
});

test("bad lines must be mended or left out before anything is saved", async ({ page, signIn }) => {
  const { teacher, classId } = await makeClassroom();
  await signIn(teacher);
  await page.goto(`/classes/${classId}/learners/import`);
  const file = "First,Last,Grade,Student id\nAda,Okafor,5,1\nIda,Moss,14,2\nJo,Park,4,1";
  await expect(button(page, "Preview")).toBeEnabled();
  await page
    .getByLabel("Choose a file")
    .setInputFiles({ name: "class.csv", mimeType: "text/csv", buffer: Buffer.from(file) });
  const line = (number: number) => page.getByRole("group", { name: `Line ${number}` });
  await expect(line(2)).toContainText("Was in Grade 4.");
  await expect(line(3)).toContainText("There is no grade “14”");
  await expect(line(4)).toContainText("on line 2 already");
  await expect(button(page, /^Import/)).toBeDisabled();

  await line(3).getByLabel("Grade").selectOption("Kindergarten");
  await page.getByLabel("Import line 4").uncheck();
  await button(page, "Import 2 learners").click();
  await expect(page.getByRole("rowheader")).toHaveText(["Ben Liu", "Ida Moss", "Ada Okafor"]);
});

test("work is set for the class or for one learner", async ({ page, signIn }) => {
  const { teacher, classId } = await makeClassroom({ placedAt: null });
  await signIn(teacher);
  await page.goto(`/classes/${classId}/learners`);
  await chooseFromMenu(page, "Set work", "Place directly");
  await page.getByRole("dialog").getByRole("button", { name: "Place" }).click();
  await expect(page.getByRole("cell", { name: "Grade 4 · 120 min" })).toHaveCount(2);
  await expectAccessible(page);

  await page.getByLabel("Select Ada Okafor").check();
  await chooseFromMenu(page, "Set work", "Assign a skill");
  const skills = page.getByRole("combobox", { name: "Skill" });
  await skills.selectOption({ index: 2 });
  const skill = await skills.locator("option:checked").innerText();
  await button(page, "Assign").click();
  await page.getByRole("link", { name: "Ada Okafor" }).click();
  await expect(page.getByRole("region", { name: "Assigned skills" })).toContainText(skill);

  await button(page, "Reset password").click();
  await page.getByRole("dialog").getByRole("button", { name: "Reset password" }).click();
  await expect(cards(page)).toContainText(/[a-z]+-[a-z]+-\d{4}/);
  await button(page, "Done").click();
  await page.setViewportSize({ width: 390, height: 800 });
  await expectAccessible(page);
  await expectNoSidewaysScroll(page);
});

test("a child logs in by tapping pictures", async ({ page, signIn, expectedErrors }) => {
  const { teacher, classId } = await makeClassroom({ schoolGrade: 0 });
  await signIn(teacher);
  await page.goto(`/classes/${classId}/settings`);
  await pressUntil(button(page, "Edit class"), page.getByRole("dialog"));
  await button(page, "Cancel").click();
  await page.getByRole("switch").click();
  await button(page, "Print picture cards").click();
  const card = cards(page).filter({ hasText: "Ada" });
  const code = await card.locator("dd").last().innerText();
  const [animal, ...pictures] = await card
    .locator("img")
    .evaluateAll((images) => images.map((image) => image.getAttribute("alt")!));
  await button(page, "Done").click();
  await logOut(page);

  await page.getByRole("link", { name: "Log in with pictures" }).click();
  await page.getByLabel("Class code").fill(code.toLowerCase());
  await button(page, "Find my class").click();
  await pressUntil(button(page, `${animal} Ada O.`), button(page, "Undo"));
  await expectAccessible(page);
  const tap = async (names: string[]) => {
    for (const name of names) await page.getByRole("button", { name, exact: true }).click();
  };
  expectedErrors.push(/400/);
  await tap(pictures.toReversed());
  await expect(alertOf(page)).toContainText("not your pictures");
  await tap(pictures);
  await expect(accountButton(page)).toHaveAccessibleName(/Ada/);

  await logOut(page);
  await page.getByRole("link", { name: "Log in with pictures" }).click();
  await expect(page.getByRole("heading", { name: "Find your name" })).toBeVisible();
});
