import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import type { Page } from "playwright/test";
import { describeResponse } from "@/lib/domain/problems/describe";
import { shuffleProblem } from "@/lib/domain/problems/shuffle-problem";
import { problemVersion } from "@/lib/server/course/problem-versions";
import { connect } from "@/lib/server/database/client";
import { guestConnection } from "@/lib/server/database/embedded";
import { toSession } from "@/lib/server/practice/session-store";
import { saveStudyPlan } from "@/lib/server/progress/save-study-plan";
import { makeClassroom } from "@/tests/support/classroom";
import { makeContext, PASSWORD } from "@/tests/support/factories";
import { gradeSkills } from "@/tests/support/practice";
import { startServer } from "@/tests/support/server";
import { expectAccessible, expectNoSidewaysScroll } from "./support/accessibility";
import { logIn, logOut } from "./support/account";
import { expect, test } from "./support/fixtures";
import { button, lessonLink, missOf, submit } from "./support/practice";

const link = (page: Page, name: string) =>
  page.getByRole("main").getByRole("link", { name, exact: true });

/** A press before the page's script has loaded does nothing. */
async function openDialog(page: Page, name: string) {
  const dialog = page.getByRole("dialog");
  await expect(async () => {
    // A slow press may have opened it after all, which hides the button.
    if (await dialog.isHidden()) await button(page, name).click({ timeout: 1000 });
    await expect(dialog).toBeVisible({ timeout: 1000 });
  }).toPass();
  return dialog;
}

async function setUpSchool(page: Page, firstAdminLink: string) {
  await page.goto(firstAdminLink);
  await page.getByLabel("School or center").fill("District Office");
  await page.getByLabel("Time zone").selectOption("America/Chicago");
  await page.getByLabel("First name").fill("Ada");
  await page.getByLabel("Last name").fill("Quinn");
  await page.getByLabel("Username").fill("head");
  await page.getByLabel("New password", { exact: true }).fill(PASSWORD);
  await page.getByLabel("New password again").fill(PASSWORD);
  await button(page, "Create the admin account").click();
  await expect(link(page, "Add teachers")).toBeVisible();

  await page.goto(new URL("/admin", firstAdminLink).href);
  await (await openDialog(page, "New organization")).getByLabel("Name").fill("Hill School");
  await button(page, "Create").click();
  await page.waitForURL(/staff$/);
  const dialog = await openDialog(page, "Add staff");
  await dialog.getByLabel("First name").fill("Grace");
  await dialog.getByLabel("Last name").fill("Holloway");
  await dialog.getByLabel("Username").fill("grace");
  await button(page, "Make the account").click();
  const password = await dialog.getByText(/^[a-z]+-[a-z]+-\d{4}$/).innerText();
  await button(page, "Done").click();
  return password;
}

/** Returns what the first learner's card says. */
async function importRoster(page: Page) {
  await link(page, "Make a class").click();
  const dialog = page.getByRole("dialog", { name: "New class" });
  await dialog.getByLabel("Class name").fill("Otters");
  await dialog.getByLabel("Grade").selectOption("Grade 4");
  await button(page, "Make class").click();
  await expect(button(page, "Preview")).toBeEnabled();
  const buffer = Buffer.from("First name,Last name,Grade\nZoë,Abara,4\nBen,Liu,4");
  await page
    .getByLabel("Choose a file")
    .setInputFiles({ name: "otters.csv", mimeType: "text/csv", buffer });
  await button(page, "Import 2 learners").click();
  await button(page, "Print their cards").click();
  await button(page, "Make cards").click();
  const card = page.getByRole("list", { name: "Cards" }).locator("> li").first();
  await expect(card).toContainText("Zoë Abara");
  const [, username, password] = await card.locator("dd").allTextContents();
  await button(page, "Done").click();
  return { username, password };
}

/** The first problem of the installation's only session, with its key. */
async function firstProblem(dataDir: string) {
  const { db, close } = connect(guestConnection(dataDir));
  try {
    const [slot] = toSession(await db.practiceSession.findFirstOrThrow()).slots;
    return shuffleProblem(await problemVersion(db, slot.problemHash), slot.seed);
  } finally {
    await close();
  }
}

test("from an empty install to a teacher who sees a learner's wrong answer", async ({ page }) => {
  const DATA_DIR = mkdtempSync(path.join(tmpdir(), "wordgrove-"));
  const server = await startServer({ DATA_DIR }, ["--no-demo"]);
  try {
    await expect.poll(() => server.output.stdout).toContain("firstAdmin");
    const password = await setUpSchool(page, /\S+firstAdmin\S+/.exec(server.output.stdout)[0]);
    await logOut(page);
    await logIn(page, "grace", password);
    const card = await importRoster(page);
    await logOut(page);

    await logIn(page, card.username, card.password);
    await button(page, "Start at Grade 4").click();
    await expect(button(page, "Start at Grade 4")).toBeHidden();
    await page.goto(server.url + lessonLink(gradeSkills("voc")[0]));
    await button(page, "Start Practice").click();
    await expect(button(page, "Submit Answer")).toBeVisible();
    const problem = await firstProblem(DATA_DIR);
    await submit(page, problem, false);
    await page.goto(`${server.url}/home`);
    await logOut(page);

    await logIn(page, "grace", password);
    await expect(page.getByRole("heading", { level: 1 })).toHaveText("Otters");
    await expect(page.getByRole("row", { name: /Ben Liu/ })).toContainText("Not placed");
    await link(page, "Zoë Abara").click();
    const given = describeResponse(problem, missOf(problem));
    await link(page, given).click();
    await expect(page.getByText(`Try 1: ${given}`)).toBeVisible();
    await expect(page.getByRole("tabpanel").locator("[data-problem-type]")).toHaveAttribute(
      "data-problem-type",
      problem.type,
    );
    await expectAccessible(page);
  } finally {
    await server.stop();
    rmSync(DATA_DIR, { recursive: true });
  }
});

test("a teacher sorts, exports, assigns a skill to a group and prints for parents", async ({
  page,
  signIn,
  db,
}) => {
  const { teacher, ada, ben, classId } = await makeClassroom();
  const [skill] = gradeSkills("la");
  await db.user.update({ where: { id: ben.id }, data: { firstName: "<b>Bén</b>" } });
  for (const [index, learner] of [ada, ben].entries()) {
    const plans = ["la", "voc"].map((subject) => ({ subject, startGrade: 4, grades: [] }));
    await saveStudyPlan(makeContext(learner, { now: new Date() }), learner, plans);
    const data = { seconds: 600 * (index + 1), stuckSkillIds: [skill.id] };
    await db.week.updateMany({ where: { learnerId: learner.id }, data });
  }
  await signIn(teacher);
  await page.goto("/home");
  await expect(page.getByRole("rowheader")).toHaveText(["<b>Bén</b> Liu", "Ada Okafor"]);
  await link(page, "Minutes").click();
  await expect(page.getByRole("rowheader")).toHaveText(["Ada Okafor", "<b>Bén</b> Liu"]);
  await expectAccessible(page);

  const [download] = await Promise.all([
    page.waitForEvent("download"),
    link(page, "Export CSV").click(),
  ]);
  expect(download.suggestedFilename()).toMatch(/^room-4-week-[\d-]+\.csv$/);
  expect(readFileSync(await download.path(), "utf8")).toMatch(
    /^\uFEFF"Last name".*\r\n"Liu","<b>Bén<\/b>"/,
  );

  await link(page, "See groups and answers").click();
  await button(page, "Assign to group").click();
  await expect(page.getByRole("region", { name: skill.name })).toContainText("Assigned");
  expect(await db.assignedSkill.count({ where: { learnerId: { in: [ada.id, ben.id] } } })).toBe(2);

  await page.setViewportSize({ width: 390, height: 800 });
  for (const tab of ["help", "skills", "placement", "report"]) {
    await page.goto(`/classes/${classId}/${tab}`);
    await expectAccessible(page);
    await expectNoSidewaysScroll(page);
  }
  const pdf = await page.pdf({ format: "Letter" });
  expect(pdf.toString("latin1").match(/\/Type \/Page\b/g)).toHaveLength(2);

  await page.goto(`/classes/${classId}/skills`);
  const browser = await page.context().newCDPSession(page);
  await browser.send("Emulation.setTouchEmulationEnabled", { enabled: true });
  await expect(page.getByRole("cell").last()).toHaveCSS("width", "44px");
  await expect(page.getByRole("cell").last()).toHaveCSS("height", "44px");
});
