import type { Page } from "playwright/test";
import { type LanguageSkill, type Skill, skillsOf } from "@/lib/domain/course/course";
import { streakFor } from "@/lib/domain/practice/lesson-rule";
import { TOP_LEVEL } from "@/lib/domain/practice/levels";
import { problemsLink } from "@/lib/domain/practice/links";
import type { Actor } from "@/lib/server/context";
import { currentCourse } from "@/lib/server/course/current-course";
import { makeUser } from "@/tests/support/factories";
import { keepOnly } from "@/tests/support/practice";
import { expectAccessible } from "./support/accessibility";
import { fingers, type Hands, mouse } from "./support/answer-in-browser";
import { expect, test } from "./support/fixtures";
import {
  button,
  lessonLink,
  openProblems,
  problemsOf,
  sampleOf,
  shownProblem,
  solve,
  submit,
} from "./support/practice";

const firstSkill = (grade: number, subject: "la" | "voc") =>
  skillsOf(currentCourse(), grade, subject)[0];
const report = (page: Page, kind: string) =>
  page.getByRole("dialog", { name: `${kind} Session Report` });

async function takeLesson(page: Page, learner: Actor, skill: Skill, hands: Hands) {
  await page.goto(lessonLink(skill));
  if (skill.subject === "la") {
    await hands.press(button(page, /^Start (Full )?Demo$/));
    for (let step = 1; step < skill.demo.length; step++) await hands.press(button(page, "Next"));
  }
  await hands.press(button(page, "Start Practice"));
  for (const slot of skill.subject === "la" ? skill.assisted.keys() : []) {
    await solve(page, learner, "Next Problem", hands, slot);
  }
  for (let left = streakFor(skill); left > 0; left--) {
    await solve(page, learner, left > 1 ? "Next Problem" : "Next Skill", hands);
  }
  await expect(report(page, "Learning")).toContainText(
    "Please continue with the Proficiency Session.",
  );
  await hands.press(button(page, "OK"));
}

async function climbToProficient(page: Page, learner: Actor, skill: Skill, hands: Hands) {
  const top = TOP_LEVEL[skill.subject];
  for (let level = 1; level < top; level++) {
    const last = level === top - 1;
    await expect(page.getByText("Answer 1 Problem")).toBeVisible();
    await expect(page.getByRole("timer")).toHaveCount(last && learner.schoolGrade! > 1 ? 1 : 0);
    await solve(page, learner, "Continue", hands);
    const row = report(page, "Proficiency").getByRole("row", { name: skill.name });
    await expect(row).toContainText(`Level ${level}${last ? "PROFICIENT" : `Level ${level + 1}`}`);
    await hands.press(button(page, last ? "OK" : "Yes"));
  }
  await expect(page).toHaveURL(/\/courses/);
}

for (const subject of ["la", "voc"] as const) {
  test(`${subject}: from level 0 to Proficient, and on through an afficiency set`, async ({
    page,
    learner,
  }) => {
    const skill = firstSkill(4, subject);
    await keepOnly(learner, skill);
    await takeLesson(page, learner, skill, mouse);
    await climbToProficient(page, learner, skill, mouse);

    await page.goto(problemsLink({ kind: "proficiency", subject, grade: 4 }));
    await expect(
      page.getByText("There are no skills available for the Proficiency Session"),
    ).toBeVisible();

    await page.goto(problemsLink({ kind: "afficiency", subject, grade: 4 }));
    await expect(page.getByText("Check answer before submitting")).toBeVisible();
    await expect(page.getByRole("timer")).toBeVisible();
    await solve(page, learner, "Continue");
    await expect(report(page, "Afficiency")).toContainText("Current score100.00");
    await expectAccessible(page);
    await button(page, "No").click();
    await expect(page).toHaveURL(/\/courses/);
  });
}

test.describe("Kindergarten, on a tablet", () => {
  test.use({ viewport: { width: 1024, height: 768 }, hasTouch: true });

  for (const subject of ["la", "voc"] as const) {
    test(`${subject}: to Proficient by taps alone, read aloud`, async ({ page, signIn }) => {
      const learner = await makeUser({ schoolGrade: 0 });
      await signIn(learner);
      const skill = firstSkill(0, subject);
      await keepOnly(learner, skill);
      const spoken: string[] = [];
      page.on("request", (request) => {
        if (request.url().endsWith("/readaloud")) spoken.push(request.postDataJSON().text);
      });
      const tapsOnly: Hands = {
        ...fingers,
        type: () => Promise.reject(new Error("Asked to type")),
      };
      await takeLesson(page, learner, skill, tapsOnly);
      await climbToProficient(page, learner, skill, tapsOnly);
      expect(spoken).toEqual(expect.arrayContaining(["Correct!", "Congratulations!"]));
    });
  }

  test("a story's choices are in view beside it", async ({ page, signIn }) => {
    const learner = await makeUser({ schoolGrade: 0 });
    await signIn(learner);
    const story = problemsOf(0).find(
      ({ type, items }) => type === "selection" && items.some((item) => "pages" in item),
    );
    await openProblems(page, learner, [story!]);
    await expect(page.locator("[data-option]").last()).toBeInViewport({ ratio: 1 });
  });
});

test("the quick demo, a reveal and stepped hints", async ({ page, learner }) => {
  const skill = skillsOf(currentCourse(), 4, "la").find(
    (each): each is LanguageSkill =>
      each.subject === "la" &&
      each.quickSteps.length > 0 &&
      each.demo.some((step) => step.reveals.length > 0),
  )!;
  await page.goto(lessonLink(skill));
  await button(page, "Start Quick Demo").click();
  for (let step = 1; step < skill.quickSteps.length; step++) await button(page, "Next").click();
  await expect(
    page.getByText(`${skill.quickSteps.length} of ${skill.quickSteps.length}`),
  ).toBeVisible();
  await expect(button(page, "Demo 1, completed")).toBeVisible();

  await button(page, "Start the demo again").click();
  await button(page, "Start Full Demo").click();
  const revealAt = skill.demo.findIndex((step) => step.reveals.length > 0);
  for (let step = 0; step < revealAt; step++) await button(page, "Next").click();
  await page.getByRole("button", { name: /Show$/, expanded: false }).first().click();
  await expect(page.getByRole("button", { name: /Hide$/, expanded: true })).toBeVisible();
  await expectAccessible(page);

  const { length } = skill.assisted[0].hints;
  const hints = page.getByRole("region", { name: "Hints" });
  await button(page, "Assisted Exercise 1").click();
  await button(page, "Help").click();
  await expect(hints).toContainText(`HINT 1 of ${length}`);
  await button(page, "Show All Hints").click();
  await expect(hints).toContainText(`HINT ${length} of ${length}`);
  await button(page, "Previous hint").click();
  await expect(hints).toContainText(`HINT ${length - 1} of ${length}`);
  await expectAccessible(page);
  await submit(page, await shownProblem(learner, 0), true);
  await expect(button(page, "Assisted Exercise 1, completed")).toBeVisible();
});

test("an answer in overtime keeps its level", async ({ page, learner, advanceServerClock }) => {
  await page.clock.install();
  const shown = page.waitForResponse((reply) =>
    /problemShown/.test(reply.request().postData() ?? ""),
  );
  const [problem] = await openProblems(page, learner, [sampleOf("selection")], 60);
  await shown;
  await expect(page.getByRole("timer")).toContainText("Time left");
  await page.clock.fastForward(70_000);
  await advanceServerClock(70_000);
  await expect(page.getByRole("timer")).toContainText("Overtime");
  await submit(page, problem, true);
  await button(page, "Continue").click();
  await expect(report(page, "Proficiency")).toContainText("RemainsLevel 2");
});

test("a learner reports a faulty problem", async ({ page, learner, db }) => {
  const [problem] = await openProblems(page, learner, [sampleOf("selection")]);
  await button(page, "Report a mistake in this problem").click();
  await page.getByLabel("The question is confusing").check();
  await button(page, "Send Report").click();
  await expect(page.getByText("Your report was sent.")).toBeVisible();
  const reports = await db.problemReport.findMany({ where: { reporterId: learner.id } });
  expect(reports).toMatchObject([{ problemId: problem.id, reason: "unclear" }]);
});
