import { expect, type Page } from "playwright/test";
import { PASSWORD } from "@/tests/support/factories";

export async function logIn(page: Page, username: string, password = PASSWORD) {
  await page.getByLabel("Username").fill(username);
  await page.getByLabel("Password", { exact: true }).fill(password);
  await page.getByRole("button", { name: "Login" }).click();
}

export const accountButton = (page: Page) => page.getByRole("button", { name: /^Account:/ });

/** A press before the page's script has loaded does nothing, so this presses until the menu opens. */
export async function chooseFromMenu(page: Page, menu: string | RegExp, item: string) {
  const choice = page.getByRole("menuitem", { name: item });
  await expect(async () => {
    await page.getByRole("button", { name: menu }).click();
    await expect(choice).toBeVisible({ timeout: 1000 });
  }).toPass();
  await choice.click();
}

export const logOut = (page: Page) => chooseFromMenu(page, /^Account:/, "Logout");

/** Leaves out the alert with which Next announces each route. */
export const alertOf = (page: Page) => page.getByRole("main").getByRole("alert");
