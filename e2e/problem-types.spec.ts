import type { Locator } from "playwright/test";
import { rightResponse } from "@/lib/domain/problems/model-responses";
import type { PlacePart } from "@/lib/domain/problems/problem";
import { PROBLEM_TYPES } from "@/lib/domain/problems/problem-types";
import { expectNoSidewaysScroll, expectSoundAtBothWidths } from "./support/accessibility";
import { answerInBrowser, fingers, keyboard } from "./support/answer-in-browser";
import { expect, test } from "./support/fixtures";
import { answersOf, button, openProblems, problemsOf, sampleOf, submit } from "./support/practice";

const ONWARD = /^(Next Problem|Continue)$/;
const oneOfEach = () => PROBLEM_TYPES.map((type) => sampleOf(type));

async function middleOf(element: Locator) {
  const { x, y, width, height } = (await element.boundingBox())!;
  return { x: x + width / 2, y: y + height / 2 };
}

test("each type is marked wrong, then right", async ({ page, learner }) => {
  for (const problem of await openProblems(page, learner, oneOfEach())) {
    await test.step(problem.type, async () => {
      await expect(button(page, "Submit Answer")).toBeInViewport({ ratio: 1 });
      await submit(page, problem, false);
      await expect(page.getByRole("img", { name: "incorrect" }).first()).toBeVisible();
      await expectSoundAtBothWidths(page);
      await submit(page, problem, true);
      await expect(page.getByRole("img", { name: "incorrect" })).toHaveCount(0);
      await button(page, ONWARD).click();
    });
  }
  expect(await answersOf(learner)).toBe(PROBLEM_TYPES.length * 2);
});

test("each type can be finished with the keyboard alone", async ({ page, learner }) => {
  for (const problem of await openProblems(page, learner, oneOfEach())) {
    await test.step(problem.type, async () => {
      await submit(page, problem, true, keyboard);
      await expect(button(page, ONWARD)).toBeFocused();
      await page.keyboard.press("Enter");
    });
  }
  await expect(page.getByRole("dialog", { name: "Proficiency Session Report" })).toBeVisible();
});

test("a tile dragged onto a full slot swaps with the tile there", async ({ page, learner }) => {
  await openProblems(page, learner, [sampleOf("pairing")]);
  const tile = (index: number) => page.locator(`[data-tile="${index}"][data-draggable]`);
  for (const [index, slot] of [
    [0, 0],
    [1, 1],
    [0, 1],
  ]) {
    const to = await middleOf(page.locator(`[data-slot="${slot}"]`));
    await tile(index).hover();
    await page.mouse.down();
    await page.mouse.move(to.x, to.y, { steps: 8 });
    await expect(page.locator(`[data-slot="${slot}"][data-over]`)).toBeVisible();
    await page.mouse.up();
    await expect(page.locator(`[data-slot="${slot}"] [data-tile="${index}"]`)).toBeVisible();
    await expect(page.locator("[data-dragging]")).toHaveCount(0);
  }
  await expect(page.locator('[data-slot="0"] [data-tile="1"]')).toBeVisible();
});

test("an unfinished answer costs nothing", async ({ page, learner }) => {
  const twoParts = problemsOf(4).find((problem) => problem.parts.length === 2)!;
  const [parts, three] = await openProblems(page, learner, [twoParts, sampleOf("multi_selection")]);
  await expect(page.getByRole("heading", { name: /^Part [AB]/ })).toHaveCount(2);
  await button(page, "Submit Answer").click();
  await expect(page.getByText("Your answer is incomplete.")).toBeVisible();
  await submit(page, parts, true);
  await button(page, ONWARD).click();

  await answerInBrowser(page, three, [[0, 1, 2, 3]]);
  await button(page, "Submit Answer").click();
  await expect(page.getByText("Invalid Answer (please choose 3 answers).")).toBeVisible();
  expect(await answersOf(learner)).toBe(1);
});

test("a spelling field gets no help, and shows the wrong letter", async ({ page, learner }) => {
  const [problem] = await openProblems(page, learner, [sampleOf("vocabulary_spelling")]);
  const field = page.getByRole("textbox");
  await expect(field).toBeFocused();
  const helpers = {
    autocomplete: "off",
    autocorrect: "off",
    autocapitalize: "none",
    spellcheck: "false",
  };
  for (const [name, value] of Object.entries(helpers))
    await expect(field).toHaveAttribute(name, value);

  const word = String(rightResponse(problem)[0][0]);
  const typed = `${word[0]}1${word.slice(2)}`;
  await field.fill(typed);
  await field.press("Enter");
  await expect(
    page.getByRole("img", { name: `You typed ${typed}. Check letter 2.` }),
  ).toBeVisible();
  await expect(field).toHaveValue(typed);
});

test("a book turns one page every two seconds", async ({ page, learner }) => {
  const book = problemsOf(4).find(
    ({ items: [item] }) => item?.kind === "flipbook" && item.pages.length > 2,
  )!;
  await page.clock.install();
  await openProblems(page, learner, [book]);
  await page.clock.pauseAt(Date.now() + 60_000);
  await button(page, "Next page").dblclick();
  await expect(page.getByText(/^Page 2 of/)).toBeVisible();
  await page.clock.runFor(2000);
  await button(page, "Next page").click();
  await expect(page.getByText(/^Page 3 of/)).toBeVisible();
});

test.describe("on a phone", () => {
  test.use({ viewport: { width: 390, height: 640 }, hasTouch: true });

  test("each type can be finished by taps", async ({ page, learner }) => {
    for (const problem of await openProblems(page, learner, oneOfEach())) {
      await test.step(problem.type, async () => {
        await submit(page, problem, true, fingers);
        await expectNoSidewaysScroll(page);
        await button(page, ONWARD).tap();
      });
    }
    await expect(page.getByRole("dialog")).toBeVisible();
  });

  test("a tile reaches a box that is off screen, by taps or by a finger", async ({
    page,
    learner,
  }) => {
    await page.setViewportSize({ width: 390, height: 420 });
    const sort = problemsOf(4).find(
      ({ type, parts }) =>
        type === "text_drag_and_sort" && (parts[0] as PlacePart).targets.length > 2,
    )!;
    await openProblems(page, learner, [sort]);
    const farBox = page.locator('[data-slot="0"]');
    const toBottom = () => page.evaluate(() => scrollTo(0, document.body.scrollHeight));
    await toBottom();
    await expect(farBox).not.toBeInViewport();
    await page.locator('[data-tile="0"]').tap();
    await farBox.tap();
    await expect(farBox.locator('[data-tile="0"]')).toBeVisible();

    await toBottom();
    const last = page.locator("[data-bank] [data-draggable]").last();
    const from = await middleOf(last);
    const screen = await page.context().newCDPSession(page);
    const touch = (
      type: "touchStart" | "touchMove" | "touchEnd",
      ...touchPoints: (typeof from)[]
    ) => screen.send("Input.dispatchTouchEvent", { type, touchPoints });
    await touch("touchStart", from);
    for (const y of [from.y - 20, from.y - 40, 60, 10]) await touch("touchMove", { x: from.x, y });
    // Held at the edge, the tile scrolls the page.
    await expect.poll(() => page.evaluate(() => scrollY)).toBe(0);
    await touch("touchMove", { x: 195, y: 200 });
    // The page goes on scrolling for a few frames after the finger leaves the edge.
    await expect(async () => {
      await farBox.evaluate((box) => box.scrollIntoView({ block: "center" }));
      const middle = await middleOf(farBox);
      await touch("touchMove", middle);
      await expect(farBox).toHaveAttribute("data-over", "", { timeout: 1000 });
      await farBox.scrollIntoViewIfNeeded();
      expect(await middleOf(farBox)).toEqual(middle);
    }).toPass();
    await touch("touchEnd");
    await expect(farBox.locator("[data-tile]")).toHaveCount(2);
  });
});
