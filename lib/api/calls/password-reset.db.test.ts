import { beforeAll, describe, expect, it } from "vitest";
import type { Actor } from "@/lib/server/context";
import { database } from "@/lib/server/database/client";
import { settings } from "@/lib/server/settings";
import { callApi, tokenFor } from "@/tests/support/call-api";
import { makeUser, minutesLater } from "@/tests/support/factories";

// No worker runs in these tests, so the mail only ever reaches the queue.
beforeAll(() => {
  const usual = { ...settings() };
  Object.assign(settings(), { publicUrl: "https://school.test", smtpUrl: "smtp://mail.invalid" });
  return () => void Object.assign(settings(), usual);
});

const ask = (account: string, now?: Date) =>
  callApi("/userauth:requestPasswordReset", { account }, { now });
const reset = async (token = "", now?: Date) =>
  (await callApi("/userauth:resetPassword", { token, new_password: "a new secret" }, { now }))
    .status;

async function mailedTokens({ id }: Actor) {
  const mails = await database().mail.findMany({
    where: { recipientId: id },
    orderBy: { createdAt: "asc" },
  });
  return mails.map(({ text }) => /school\.test\/resetPassword\?token=([\w-]+)/.exec(text)?.[1]);
}

describe("resetting a password by e-mail", () => {
  it("works once, and signs out every device", async () => {
    const teacher = await makeUser({ role: "schoolTeacher", email: "lee@school.test" });
    const token = await tokenFor(teacher);
    await ask("Lee@School.test");
    const [link] = await mailedTokens(teacher);
    expect([await reset(link), await reset(link)]).toEqual([200, 400]);
    expect((await callApi("/userauth:userByToken", {}, { token })).status).toBe(401);
    const credentials = { username: teacher.username, password: "a new secret" };
    expect((await callApi("/userauth:login", credentials)).status).toBe(200);
  });

  it("sends one link in five minutes, which replaces the last and lasts an hour", async () => {
    const teacher = await makeUser({ role: "tutor", email: "kim@school.test" });
    for (const minutes of [0, 1, 6]) await ask(teacher.username, minutesLater(minutes));
    const [first, second, ...more] = await mailedTokens(teacher);
    expect(more).toEqual([]);
    expect(await reset(first, minutesLater(7))).toBe(400);
    expect(await reset(second, minutesLater(66))).toBe(400);
    expect(await reset(second, minutesLater(65))).toBe(200);
  });

  it("mails no learner, and answers as it does for nobody", async () => {
    const learner = await makeUser({ email: "kid@school.test" });
    expect((await ask("kid@school.test")).body).toEqual((await ask("nobody")).body);
    expect(await mailedTokens(learner)).toEqual([]);
  });
});
