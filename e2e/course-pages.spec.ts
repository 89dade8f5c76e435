import type { Page } from "playwright/test";
import { skillsOf } from "@/lib/domain/course/course";
import type { Subject } from "@/lib/domain/course/subjects";
import { newProgress } from "@/lib/domain/practice/skill-progress";
import { AFFICIENCY_NOTICE } from "@/lib/domain/scoring/overviews";
import type { Actor, Db } from "@/lib/server/context";
import { currentCourse } from "@/lib/server/course/current-course";
import { updateGradeRecord } from "@/lib/server/progress/update-grade-record";
import { makeClass, makeUser } from "@/tests/support/factories";
import { expectAccessible, expectNoSidewaysScroll } from "./support/accessibility";
import { chooseFromMenu } from "./support/account";
import { expect, test } from "./support/fixtures";

const skills = (subject: Subject, grade = 4) => skillsOf(currentCourse(), grade, subject);

const courseCard = (page: Page, name: string) => page.getByRole("article", { name }).first();

/** Every grade-4 Language Arts skill proficient and perfect, but for the third, which was missed. */
function makeProficient(db: Db, learner: Actor) {
  return db.skillProgress.createMany({
    data: skills("la").map((skill, index) => ({
      learnerId: learner.id,
      ...newProgress(skill, 4),
      recentValues: [index === 2 ? 0 : 1],
      recentSeconds: [12],
    })),
  });
}

/** A press before the page's script has loaded does nothing. */
const untilItWorks = (steps: () => Promise<void>) => expect(steps).toPass();

test("a new learner is led from the course card to the first lesson", async ({
  page,
  learner: _learner,
}) => {
  const [first] = skills("la");
  await page.goto("/courses");
  const card = courseCard(page, "Grade 4 Language Arts");
  await expect(card).toContainText(`${skills("la").length} To Be Learned`);
  await untilItWorks(async () => {
    await card.getByRole("button", { name: "Afficiency" }).click();
    await expect(page.getByText(AFFICIENCY_NOTICE)).toBeVisible({ timeout: 1000 });
  });

  await card.getByRole("link", { name: "Learning", exact: true }).click();
  await expect(page.getByRole("link", { name: `Learn ${first.name}` })).toHaveAttribute(
    "href",
    `/problems?program_id=20&section_type=ae.la&grade_id=4&skill_id=${encodeURIComponent(first.id)}&phase=LEARNING_SESSION`,
  );
  await page
    .getByRole("navigation", { name: "Language Arts chapters" })
    .getByRole("link")
    .nth(1)
    .click();
  await expect(page.getByRole("list", { name: "Skills" }).getByRole("heading")).toHaveText(
    skills("la")
      .filter(({ chapter }) => chapter === 2)
      .map(({ name }) => name),
  );
});

test("a locked grade offers nothing to start", async ({ page, db, learner }) => {
  await updateGradeRecord(db, learner.id, { subject: "la", grade: 4 }, { locked: true });
  await page.goto("/courses");
  const card = courseCard(page, "Grade 4 Language Arts");
  await expect(card.getByRole("button", { disabled: true })).toHaveText([
    "Learning",
    "Proficiency",
    "Afficiency",
  ]);
  await expect(card.getByRole("link")).toHaveCount(0);
  await page.goto("/homeprofile");
  await expect(page.getByText("Your teacher has locked this grade")).toBeVisible();
});

test("Kindergarten is a grade, and a bad parameter falls back to the learner's own", async ({
  page,
  learner: _learner,
}) => {
  const nonsense = "grade_id=99&chapter_id=-1&section_type=math&page=x";
  await page.goto(`/chapterprofile?${nonsense}`);
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("4th Grade");
  await page.getByRole("link", { name: "Kindergarten" }).click();
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("Kindergarten");

  for (const route of ["/homeprofile", "/proficiencyreport"]) {
    await page.goto(`${route}?${nonsense}`);
    await chooseFromMenu(page, "Grade 4", "Kindergarten");
    await expect(page.getByRole("main")).toContainText(skills("la", 0)[0].name);
  }
  await page.goto("/flashcard?grade_id=0");
  await expect(page.getByRole("region", { name: "Flash card" })).toContainText(
    skills("voc", 0)[0].name,
  );
});

test("flash cards flip, turn, enlarge and speak", async ({ page, learner: _learner }) => {
  const {
    chapters,
    skills: { voc: words },
  } = currentCourse().grades.get(4)!;
  const card = page.getByRole("region", { name: "Flash card" });
  await page.goto("/flashcard");
  await expect(card).toHaveText(words[0].name);
  await untilItWorks(async () => {
    await card.getByRole("heading").click();
    await expect(card).toContainText(words[0].definition, { timeout: 1000 });
  });

  await page.getByRole("button", { name: "Flip" }).press("ArrowRight");
  await expect(card).toHaveText(words[1].name);
  const sound = page.waitForResponse(/\/media\//);
  await card.getByRole("button", { name: "Hear the word" }).click();
  expect((await sound).headers()["content-type"]).toMatch(/^audio/);

  await page.getByRole("button", { name: "Enlarge" }).click();
  await page.keyboard.press("Enter");
  await expect(page.getByRole("dialog", { name: /^Card 2 of/ })).toContainText(words[1].definition);
  await page.keyboard.press("Escape");
  await expect(page.getByRole("button", { name: "Enlarge" })).toBeFocused();

  await page.getByRole("link", { name: "Additional words" }).click();
  await expect(card).toHaveText(chapters.voc[0].additional[0].name);
  await page.goto("/flashcard?chapter_id=99");
  await expect(page.getByText("Sorry! Vocabulary cards are not available yet.")).toBeVisible();
});

test("the afficiency page opens once every skill is proficient", async ({ page, db, learner }) => {
  await page.goto("/reviewafficiencyproblems?path=1");
  await expect(page.getByText(AFFICIENCY_NOTICE)).toBeVisible();

  await makeProficient(db, learner);
  await page.reload();
  const score = 100 * (1 - 1 / skills("la").length);
  await expect(page.getByRole("definition")).toHaveText([`${score.toFixed(2)}%`, "98.00%"]);
  await expect(page.getByRole("link", { name: /^Go to/ })).toHaveAccessibleName(
    `Go to ${skills("la")[2].name}`,
  );
  await expect(page.getByRole("link", { name: /^Go to/ })).toHaveAttribute(
    "href",
    /from=afficiency/,
  );
  await expect(page.getByRole("link", { name: "Start" })).toHaveAttribute(
    "href",
    /^\/problems\?.*phase=AFFICIENCY_SESSION&path=1$/,
  );
});

test("the report has fifty skills a page, and hides an F", async ({ page, learner: _learner }) => {
  await page.goto("/proficiencyPage?section_type=ae.voc");
  await expect(page).toHaveURL("/proficiencyreport?section_type=ae.voc");
  await expect(page.getByRole("rowheader")).toHaveCount(50);
  await expect(page.getByText("Projected grade")).toBeHidden();
  await page.getByRole("link", { name: "Next", exact: true }).click();
  await expect(page.getByRole("rowheader").first()).toHaveText(skills("voc")[50].name);
});

test("a teacher reads the report of their own learners only", async ({
  page,
  db,
  signIn,
  expectedErrors,
}) => {
  expectedErrors.push(/status of 404/);
  const teacher = await makeUser({ role: "schoolTeacher" });
  const pupil = await makeUser({ firstName: "Imani", organizationId: teacher.organization.id });
  await makeClass(teacher, [pupil]);
  await makeProficient(db, pupil);
  await signIn(teacher);

  await page.goto(`/proficiencyreport?user_id=${pupil.id}`);
  await expect(page.getByText("Projected grade")).toBeVisible();
  await page.getByRole("link", { name: "Vocabulary" }).click();
  await expect(page.getByText("Imani Tester · Grade 4 Vocabulary")).toBeVisible();

  await page.goto(`/proficiencyreport?user_id=${(await makeUser()).id}`);
  await expect(page.getByRole("heading", { name: "We can’t find that page" })).toBeVisible();
});

for (const route of [
  "/courses",
  "/chapterprofile",
  "/homeprofile",
  "/flashcard",
  "/reviewafficiencyproblems",
  "/proficiencyreport",
]) {
  test(`${route} is accessible and fits a phone`, async ({ page, db, learner }) => {
    await makeProficient(db, learner);
    await page.goto(route);
    await expect(page.getByRole("heading", { level: 1 })).toBeVisible();
    await expectAccessible(page);
    await page.setViewportSize({ width: 390, height: 844 });
    await expectNoSidewaysScroll(page);
  });
}
