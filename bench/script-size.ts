import { gzipSync } from "node:zlib";
import { type Browser, chromium } from "playwright";
import { problemsLink } from "@/lib/domain/practice/links";
import { findChromium } from "@/scripts/chromium.js";
import type { Pupil } from "./support/pupil";

async function gzippedScriptKb(
  browser: Browser,
  url: string,
  ready: string,
  token = "",
): Promise<number> {
  const page = await browser.newPage({ extraHTTPHeaders: { "x-access-token": token } });
  const scripts: Promise<Buffer>[] = [];
  page.on("response", (response) => {
    if (response.request().resourceType() === "script") scripts.push(response.body());
  });
  await page.goto(url);
  await page.getByText(ready).first().waitFor();
  await page.waitForLoadState("networkidle");
  const bytes = (await Promise.all(scripts)).reduce(
    (sum, script) => sum + gzipSync(script).length,
    0,
  );
  await page.close();
  return bytes / 1000;
}

/** Every script that Chromium has fetched by the time a lesson is showing and the network is quiet. */
export async function measureScripts(
  url: string,
  floorUrl: string,
  { token }: Pupil,
): Promise<{ problems: number; empty: number }> {
  const browser = await chromium.launch({ executablePath: findChromium() });
  const lesson = problemsLink({
    kind: "learning",
    subject: "la",
    grade: 4,
    skillId: "g4-relative-pronouns",
  });
  const sizes = {
    problems: await gzippedScriptKb(browser, url + lesson, "Start Quick Demo", token),
    empty: await gzippedScriptKb(browser, `${floorUrl}/empty`, "Empty"),
  };
  await browser.close();
  return sizes;
}
