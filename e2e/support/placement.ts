import { expect, type Page } from "playwright/test";
import { readTestParams } from "@/lib/domain/placement/links";
import { rightResponse } from "@/lib/domain/problems/model-responses";
import { problemOnShow } from "@/tests/support/placement";
import { answerInBrowser, mouse } from "./answer-in-browser";
import { button } from "./practice";

export const problem = (page: Page, number: number) =>
  page.getByRole("region", { name: `Problem ${number}`, exact: true });

/** Waits for the test screen, and returns its test's id. */
export async function openedTest(page: Page, firstProblem = 1) {
  await expect(problem(page, firstProblem)).toBeVisible({ timeout: 60_000 });
  return readTestParams(new URL(page.url()).searchParams.get("params"))!;
}

export async function answerRight(page: Page, testId: string, hands = mouse) {
  const shown = await problemOnShow(testId);
  await answerInBrowser(page, shown, rightResponse(shown), hands);
  await hands.press(button(page, /^(Submit Answer|Done)$/));
}

/** Answers problems `from` to `to` of the part on show: the first `right` of them rightly, the rest "I don't know". */
export async function answerRun(
  page: Page,
  testId: string,
  { from = 1, to, right }: { from?: number; to: number; right: number },
  hands = mouse,
) {
  for (let number = from; number <= to; number++) {
    await expect(problem(page, number)).toBeVisible();
    if (number - from < right) await answerRight(page, testId, hands);
    else await hands.press(button(page, "I don't know"));
  }
}

/** Gives the fewest answers that count, all "I don't know", and finishes early. */
export async function giveUp(page: Page) {
  await answerRun(page, await openedTest(page), { to: 5, right: 0 });
  await expect(problem(page, 6)).toBeVisible();
  await button(page, "Close").click();
  await button(page, "Finish").click();
}

/** A press before the page's script has loaded does nothing, so this waits for the script. */
export async function hydrated(page: Page) {
  await page.waitForFunction(() =>
    Object.keys(document.querySelector("main button, main input") ?? {}).some((key) =>
      key.startsWith("__reactProps"),
    ),
  );
}
