import type { Page } from "playwright/test";
import { skillsOf } from "@/lib/domain/course/course";
import { rightResponse } from "@/lib/domain/problems/model-responses";
import { currentCourse } from "@/lib/server/course/current-course";
import { makeUser } from "@/tests/support/factories";
import { answerInBrowser } from "./support/answer-in-browser";
import { expect, test } from "./support/fixtures";
import { accountButton, logIn, logOut } from "./support/account";
import {
  answersOf,
  button,
  lessonLink,
  missOf,
  openProblems,
  sampleOf,
  shownProblem,
  solve,
  submit,
} from "./support/practice";

const SAVE_FAILED = "Network Error! Unable to submit your answer.";
const PRACTICE_CALLS = "**/userpractice";
const firstSkill = () => currentCourse().grades.get(4)!.skills.la[0];

/** Everything that the server has sent: addresses, headers and bodies. */
function recordTraffic(page: Page) {
  const received: Promise<string>[] = [];
  page.on("requestfinished", (request) => {
    const read = async () => {
      const response = (await request.response())!;
      return [request.url(), JSON.stringify(response.headers()), await response.text()].join("\n");
    };
    received.push(read().catch(() => request.url()));
  });
  return async () => [await page.content(), ...(await Promise.all(received))].join("\n");
}

const asSent = (text: string) => JSON.stringify(text).slice(1, -1);

test("no key, reason or hint is sent before it is earned", async ({ page, learner }) => {
  const skill = firstSkill();
  const traffic = recordTraffic(page);
  await page.goto(lessonLink(skill));
  await button(page, "Exercises").click();
  await expect(button(page, "Submit Answer")).toBeVisible();
  const problem = await shownProblem(learner);

  let sent = await traffic();
  expect(sent.includes(asSent(problem.parts[0].ask))).toBe(true);
  const secrets = [...skill.assisted, ...skill.exercises].flatMap((each) => [
    each.why,
    ...each.hints,
    ...each.parts.flatMap((part) =>
      ("options" in part ? part.options : []).flatMap((option) => option.reason ?? []),
    ),
  ]);
  // A hint may repeat a line of the demo, which is no secret.
  const taught = JSON.stringify(skill.demo);
  const leaked = () =>
    secrets.filter((text) => sent.includes(asSent(text)) && !taught.includes(asSent(text)));
  expect(leaked()).toEqual([]);
  expect(sent.match(/"(correct|accepted|mistakes|seed)\\?":(true|false|[[{\d])/g)).toBeNull();

  await button(page, "Hint").click();
  await expect(page.getByText("HINT 1 of 1")).toBeVisible();
  sent = await traffic();
  expect(new Set(leaked())).toEqual(new Set(problem.hints));

  await submit(page, problem, false);
  expect((await traffic()).includes(asSent(problem.why))).toBe(false);
});

test("a dictated word is nowhere in what the browser gets", async ({ page, learner }) => {
  const traffic = recordTraffic(page);
  const [problem] = await openProblems(page, learner, [sampleOf("vocabulary_spelling")]);
  const [word] = skillsOf(currentCourse(), 4, "voc");
  await button(page, "Hint").click();
  await expect(page.getByText("HINT 1 of 1")).toBeVisible();
  const sent = await traffic();
  expect(new RegExp(`\\b${word.name}\\b`, "i").test(sent)).toBe(false);

  const audio = await page.request.get(/\/media\/speech\/[\w-]+/.exec(sent)![0]);
  expect(audio.headers()["content-type"]).toBe("audio/wav");
  expect((await audio.body()).length).toBeGreaterThan(50_000);
  expect((await audio.body()).includes(word.name)).toBe(false);
  await submit(page, problem, true);
});

test("a reload keeps the demo step, the tries and the marks", async ({ page, learner }) => {
  const saved = (pattern: RegExp) =>
    page.waitForResponse((reply) => pattern.test(reply.request().postData() ?? ""));
  await page.goto(lessonLink(firstSkill()));
  await button(page, /^Start (Full )?Demo$/).click();
  await Promise.all([saved(/"currentStep":2/), button(page, "Next").click()]);
  await page.reload();
  await expect(page.getByText(`2 of ${firstSkill().demo.length}`)).toBeVisible();

  await button(page, "Exercises").click();
  await solve(page, learner, "Next Problem");
  const problem = await shownProblem(learner);
  await submit(page, problem, false);
  await page.reload();
  await expect(page.getByText("Incorrect. Try Again.")).toBeVisible();
  await expect(page.getByRole("img", { name: "Problem 1: correct" })).toBeVisible();
  await expect(page.getByRole("img", { name: "Problem 2: not counted" })).toBeVisible();
  await submit(page, problem, true);
});

test("two wrong tries offer the solution, and the same try twice is one", async ({
  page,
  learner,
}) => {
  const [problem] = await openProblems(page, learner, [sampleOf("vocabulary_spelling")]);
  await submit(page, problem, false);
  await button(page, "Submit Answer").click();
  await expect(page.getByText("Change your answer, then try again.")).toBeVisible();
  await expect(button(page, "Show Solution")).toBeHidden();
  await answerInBrowser(page, problem, [[`${missOf(problem)[0][0]}x`]]);
  await button(page, "Submit Answer").click();
  await button(page, "Show Solution").click();
  await expect(page.getByRole("textbox")).toHaveValue(String(rightResponse(problem)[0][0]));
  expect(await answersOf(learner)).toBe(2);
});

test.describe("when the network fails", () => {
  test.beforeEach(({ expectedErrors }) => {
    expectedErrors.push(/ERR_FAILED|ERR_INTERNET_DISCONNECTED/);
  });

  async function submitUnsent(page: Page, problem: Parameters<typeof rightResponse>[0]) {
    await answerInBrowser(page, problem, rightResponse(problem));
    await button(page, "Submit Answer").click();
    await expect(page.getByText(SAVE_FAILED)).toBeVisible();
  }

  test("the answer is kept and sent, and the next problem needs no network", async ({
    page,
    context,
    learner,
  }) => {
    const [first] = await openProblems(page, learner, [sampleOf("selection"), sampleOf("pairing")]);
    await context.setOffline(true);
    await submitUnsent(page, first);
    await expect(page.getByRole("radio", { checked: true })).toHaveCount(1);
    await context.setOffline(false);
    await expect(page.getByText("Correct!")).toBeVisible();
    await expect(page.getByText(SAVE_FAILED)).toBeHidden();
    expect(await answersOf(learner)).toBe(1);

    await context.setOffline(true);
    await button(page, "Next Problem").click();
    await page.locator('[data-tile="0"]').click();
    await page.locator('[data-slot="0"]').click();
    await expect(page.locator('[data-slot="0"] [data-tile="0"]')).toBeVisible();
  });

  test("an unsent answer outlives a reload", async ({ page, learner }) => {
    const [problem] = await openProblems(page, learner, [sampleOf("selection")]);
    await page.route(PRACTICE_CALLS, (route) => route.abort());
    await submitUnsent(page, problem);
    await page.reload();
    await expect(button(page, "Send Again")).toBeVisible();
    await page.unroute(PRACTICE_CALLS);
    await expect(page.getByText("Correct!")).toBeVisible();
    expect(await answersOf(learner)).toBe(1);
  });

  test("the next learner on the device neither sees nor sends it", async ({ page, learner }) => {
    const second = await makeUser();
    const [problem] = await openProblems(page, learner, [sampleOf("selection")]);
    await page.route(PRACTICE_CALLS, (route) => route.abort());
    await submitUnsent(page, problem);
    await page.getByRole("link", { name: "Close" }).click();
    await logOut(page);
    await page.unroute(PRACTICE_CALLS);
    await logIn(page, second.username);
    await expect(accountButton(page)).toBeVisible();

    await expect(async () => {
      await page.goBack();
      expect(page.url()).toContain("/problems");
    }).toPass();
    await expect(page.getByText("There are no skills available")).toBeVisible();
    expect(await page.evaluate(() => sessionStorage.length)).toBe(0);
    expect([await answersOf(learner), await answersOf(second)]).toEqual([0, 0]);
  });
});
