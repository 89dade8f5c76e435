import { makeClass, makeUser } from "@/tests/support/factories";
import { expect, test } from "./support/fixtures";
import { untilInteractive } from "./support/until-interactive";

test("a teacher tries a problem, reports it, and switches its skill off", async ({
  page,
  signIn,
  db,
}) => {
  const teacher = await makeUser({ role: "schoolTeacher" });
  const { id: classId } = await makeClass(teacher, []);
  await signIn(teacher);
  await page.goto("/renderingtool?skill_id=g4-relative-pronouns");
  await untilInteractive(page);
  const problem = page.getByRole("article", { name: "Exercise 1", exact: true });
  await page.getByRole("switch", { name: "Set correct answer button" }).check();
  await problem.getByRole("button", { name: "Set Correct Answer" }).click();
  await problem.getByRole("button", { name: "Check Answer" }).click();
  await expect(problem.getByText("Correct!")).toBeVisible();

  await problem.getByRole("button", { name: /Report a mistake/ }).click();
  await page.getByLabel("The question is confusing").check();
  await page.getByLabel(/Tell us more/).fill("<b>Too easy</b>");
  await page.getByRole("button", { name: "Send Report" }).click();
  await expect(problem.getByText("<b>Too easy</b>")).toBeVisible();

  await page.goto("/aeskillmanagement?grade_id=4");
  await untilInteractive(page);
  await page.getByRole("switch", { name: "Use who, whose, which and that" }).click();
  await expect
    .poll(() => db.disabledSkill.findMany({ where: { classId } }))
    .toMatchObject([{ skillId: "g4-relative-pronouns" }]);
});

test("the content preview names a mistake as it is typed", async ({ page, signIn }) => {
  await signIn(await makeUser({ role: "tutor" }));
  await page.goto("/zeus");
  await untilInteractive(page);
  await expect(page.getByRole("region", { name: "Preview" })).toContainText(
    "Which word is an adverb?",
  );
  await page.getByLabel(/Problem \(YAML/).fill("type: pairing\nask: Match.\nhint: Look.\nwhy: So.");
  await expect(page.getByText("pairs: needs “pairs”")).toBeVisible();
});

test("an admin freezes a learner, changes a feature, and finds both in the log", async ({
  page,
  signIn,
  db,
}) => {
  const admin = await makeUser({ role: "lcAdmin" });
  const learner = await makeUser({ organizationId: admin.organization.id, firstName: "Wren" });
  await signIn(admin);
  await page.goto("/learners?search=wre");
  await untilInteractive(page);
  await page.getByRole("link", { name: /Account of Wren/ }).click();

  await page.waitForURL(/account$/);
  await untilInteractive(page);
  const dialog = page.getByRole("dialog");
  await page.getByRole("button", { name: "Add a freeze" }).click();
  await dialog.getByLabel("First day").fill("2099-01-09");
  await dialog.getByLabel("Last day").fill("2099-01-12");
  await dialog.getByRole("button", { name: "Save" }).click();
  await expect(page.getByRole("region", { name: "Freezes" })).toContainText("Jan 9 – Jan 12, 2099");

  await page.getByRole("button", { name: /^Features/ }).click();
  await dialog.getByLabel("My position").check();
  await dialog.getByRole("button", { name: "Save" }).click();
  await expect(dialog).toBeHidden();
  expect((await db.user.findUnique({ where: { id: learner.id } })).toggleOverrides).toEqual({
    myPosition: true,
  });

  await page.goto(`/admin/${admin.organization.id}/audit`);
  await untilInteractive(page);
  await expect(page.getByRole("row", { name: /Froze an account.*Wren/ })).toBeVisible();
  await expect(
    page.getByRole("row", { name: /Changed features.*My Position in Grade on/ }),
  ).toBeVisible();
});

test("the activity report refuses more than six months", async ({ page, learner: _learner }) => {
  await page.goto("/useractivityreport");
  await untilInteractive(page);
  await page.getByLabel("From").fill("2020-01-01");
  await expect(page.getByText("Please select date range of 6 months or less")).toBeVisible();
  await expect(page.getByRole("button", { name: "Search" })).toBeDisabled();
});
