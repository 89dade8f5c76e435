import type { Page } from "playwright/test";

/** A test is quicker than a person, and can reach a control before React has attached to it. */
export async function untilInteractive(page: Page) {
  await page.waitForFunction(() =>
    [...document.querySelectorAll("button, input, select")].every((control) =>
      Object.keys(control).some((key) => key.startsWith("__reactProps")),
    ),
  );
}
