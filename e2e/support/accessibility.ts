import AxeBuilder from "@axe-core/playwright";
import { expect, type Page } from "playwright/test";

const WCAG = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"];

async function axeFaults(page: Page) {
  // Text that is still fading in would be reported as too pale.
  await page.evaluate(() =>
    Promise.allSettled(
      document
        .getAnimations()
        .filter((animation) => animation.effect?.getTiming().iterations !== Infinity)
        .map((animation) => animation.finished),
    ),
  );
  const { violations } = await new AxeBuilder({ page })
    // Far quicker: no second page for each run, and no detail about what passed.
    .setLegacyMode()
    .options({ resultTypes: ["violations"] })
    .withTags(WCAG)
    // A mail is shown in a frame that runs no scripts, where axe would wait forever.
    .exclude("iframe[sandbox]")
    .analyze();
  return violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`));
}

/** Looks again after a fault, since a form's button fades in whenever its script arrives. */
export async function expectAccessible(page: Page) {
  await expect.poll(() => axeFaults(page), { message: page.url(), timeout: 60_000 }).toEqual([]);
}

export async function expectNoSidewaysScroll(page: Page) {
  const overflow = await page.evaluate(() => document.documentElement.scrollWidth - innerWidth);
  expect(overflow, page.url()).toBeLessThanOrEqual(0);
}

/** No axe violation and no sideways scroll, on a phone and then on a laptop. */
export async function expectSoundAtBothWidths(page: Page) {
  for (const width of [390, 1366]) {
    await page.setViewportSize({ width, height: 768 });
    await expectAccessible(page);
    await expectNoSidewaysScroll(page);
  }
}
