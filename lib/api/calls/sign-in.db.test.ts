import { describe, expect, test } from "vitest";
import { database } from "@/lib/server/database/client";
import { callApi, tokenFor } from "@/tests/support/call-api";
import {
  makeFreeze,
  makeOrganization,
  makeUser,
  minutesLater,
  NOW,
  PASSWORD,
} from "@/tests/support/factories";

const login = (username: string, password = PASSWORD, now = NOW) =>
  callApi("/userauth:login", { username, password }, { now });

async function isValid(token: string, now = NOW): Promise<boolean> {
  const { body } = await callApi("/userauth:lookForChangesInFreezeAndExpire", {}, { token, now });
  return body.is_valid_token;
}

describe("signing in", () => {
  test("gives a cookie and a token, whatever the username's case", async () => {
    const user = await makeUser({ username: "Zoë.K", schoolGrade: 0 });
    const { body, headers } = await login(" zoë.k ");
    expect(body.data).toMatchObject({ firstname: "Robin", landing_page: "/home", expire_ts: null });

    const cookie = `next-auth.session-token=${body.data.token}`;
    expect(headers.get("set-cookie")).toBe(`${cookie}; Path=/; HttpOnly; SameSite=Lax`);
    expect(
      (await callApi("/userauth:userByToken", {}, { headers: { cookie } })).body,
    ).toMatchObject({
      user_id: user.id,
      user_name: "Zoë.K",
      current_school_grade: 0,
      current_grade: { "ae.la": 0, "ae.voc": 0 },
      menu_auth: { grade_view: true, start_a_test: false },
    });
    await expect(makeUser({ username: "ZOË.k" })).rejects.toThrow("is taken");
  });

  test("the user's record names their creator, and an honor in either subject", async () => {
    const teacher = await makeUser({ role: "schoolTeacher" });
    const learner = await makeUser({ createdById: teacher.id });
    const record = async () => (await callApi("/userauth:userByToken", {}, { as: learner })).body;
    expect(await record()).toMatchObject({
      created_by: teacher.id,
      is_honor: false,
      is_high_honor: false,
    });
    const user_learning_info = [{ section_type: "ae.voc" as const, start_grade: 7 }];
    const plan = { user_id: learner.id, user_learning_info };
    await callApi("/userassignment:upsertUserLearningInfo", plan, {
      as: await makeUser({ role: "admin" }),
    });
    expect(await record()).toMatchObject({ is_honor: true, is_high_honor: true });
  });

  test("behind TLS, the cookie is secure", async () => {
    const { username } = await makeUser();
    const options = { headers: { "x-forwarded-proto": "https" } };
    const { headers } = await callApi("/userauth:login", { username, password: PASSWORD }, options);
    expect(headers.get("set-cookie")).toMatch(/^__Secure-next-auth.session-token=.*; Secure$/);
  });

  test.each([{}, { username: "robin" }, { username: " ", password: "x" }])(
    "%j lacks a field",
    async (params) => {
      const { status, body } = await callApi("/userauth:login", params);
      expect([status, body.message]).toEqual([400, "Username and Password are required fields"]);
    },
  );

  test("a wrong password, an unknown name and an archived account get one answer", async () => {
    const [user, archived] = [await makeUser(), await makeUser({ archivedAt: NOW })];
    const attempts = [login(user.username, "wrong"), login("nobody"), login(archived.username)];
    for (const { status, body } of await Promise.all(attempts)) {
      expect(status).toBe(401);
      expect(body).toEqual({
        is_success: false,
        status: "error",
        message: "That username or password is not right.",
      });
    }
  });

  test("a lapse is named, but only after the right password", async () => {
    const early = await makeUser({ subscriptionStart: "2026-10-15" });
    const late = await makeUser({ subscriptionEnd: "2026-10-13" });
    const frozen = await makeUser();
    await makeFreeze(frozen, "2026-10-14", "2026-10-20");

    expect((await login(early.username)).body).toMatchObject({
      status: "not_started",
      message: "Your Wordgrove subscription will start on 2026-10-15",
      data: { start_ts: "2026-10-15" },
    });
    expect((await login(late.username)).body).toMatchObject({
      status: "expired",
      message: "Your Wordgrove subscription has expired on 2026-10-13",
      data: { expire_ts: "2026-10-13" },
    });
    expect((await login(frozen.username)).body).toMatchObject({
      status: "in_freeze",
      message: "Your account is frozen from 2026-10-14 to 2026-10-20",
      data: { freeze_start: "2026-10-14", freeze_end: "2026-10-20" },
    });
    expect((await login(frozen.username, "wrong")).body.message).not.toMatch(/frozen/);
  });

  test("learners share the organisation's subscription, and staff need none", async () => {
    const { id: organizationId } = await makeOrganization({ subscriptionEnd: "2026-10-01" });
    const learner = await makeUser({ organizationId });
    const teacher = await makeUser({ organizationId, role: "schoolTeacher" });
    expect((await login(learner.username)).status).toBe(403);
    expect((await login(teacher.username)).status).toBe(200);
  });

  test("a subscription near its end brings a reminder", async () => {
    const { username } = await makeUser({ subscriptionEnd: "2026-10-20" });
    expect((await login(username)).body.data.expiry_reminder).toBe("2026-10-20");
  });

  test("ends the sign-in that the browser held before", async () => {
    const token = await tokenFor(await makeUser());
    const { username } = await makeUser();
    await callApi("/userauth:login", { username, password: PASSWORD }, { token });
    expect(await isValid(token)).toBe(false);
  });
});

describe("throttling", () => {
  test("35 sign in at once from one address, and only the account that keeps failing is slowed", async () => {
    const pupils = await Promise.all(Array.from({ length: 35 }, () => makeUser()));
    const target = await makeUser();
    const [right, wrong] = await Promise.all([
      Promise.all(pupils.map(({ username }) => login(username))),
      Promise.all(
        Array.from({ length: 20 }, (_, guess) => login(target.username, `guess${guess}`)),
      ),
    ]);
    expect(right.map(({ status }) => status)).toEqual(Array(35).fill(200));
    expect(wrong.map(({ status }) => status).sort()).toEqual([
      ...Array(5).fill(401),
      ...Array(15).fill(429),
    ]);
  });

  test("the wait doubles up to 15 minutes, and a right password ends it", async () => {
    const { username } = await makeUser();
    for (let attempt = 0; attempt < 4; attempt++) await login(username, "wrong");
    let now = NOW;
    for (const seconds of [30, 60, 120, 240, 480, 900, 900]) {
      expect((await login(username, "wrong", now)).status).toBe(401);
      expect((await login(username, PASSWORD, now)).headers.get("retry-after")).toBe(`${seconds}`);
      now = minutesLater(seconds / 60, now);
    }
    expect((await login(username, PASSWORD, now)).status).toBe(200);
    expect((await login(username, "wrong", now)).status).toBe(401);
    expect((await login(username, PASSWORD, now)).status).toBe(200);
  });
});

describe("a sign-in ends", () => {
  test("at logout, for every copy of its token", async () => {
    const token = await tokenFor(await makeUser());
    const { headers } = await callApi("/userauth:logout", {}, { token });
    expect(headers.get("set-cookie")).toContain("Max-Age=0");
    expect((await callApi("/userauth:userByToken", {}, { token })).status).toBe(401);
  });

  test("on the next request after a freeze or archiving", async () => {
    const [frozen, archived] = [await makeUser(), await makeUser()];
    const tokens = [await tokenFor(frozen), await tokenFor(archived)];
    const validity = () => Promise.all(tokens.map((token) => isValid(token)));
    expect(await validity()).toEqual([true, true]);
    await makeFreeze(frozen, "2026-10-14", "2026-10-14");
    await database().user.update({ where: { id: archived.id }, data: { archivedAt: NOW } });
    expect(await validity()).toEqual([false, false]);
  });

  test("at local midnight after the subscription's last day", async () => {
    const midnight = new Date("2026-10-15T07:00Z");
    const user = await makeUser({ subscriptionEnd: "2026-10-14" });
    const token = await tokenFor(user, minutesLater(-5, midnight));
    expect(await isValid(token, minutesLater(-1, midnight))).toBe(true);
    expect(await isValid(token, midnight)).toBe(false);
  });

  test("after 20 idle minutes, which the browser's own checks do not put off", async () => {
    const token = await tokenFor(await makeUser());
    const at = (minutes: number) => ({ token, now: minutesLater(minutes) });
    await callApi("/userauth:userByToken", {}, at(15));
    expect(
      (await callApi("/userauth:reportActivity", { active: false }, at(19))).body,
    ).toMatchObject({
      idle_deadline: minutesLater(20).toISOString(),
      idle_ms_left: 60_000,
    });
    expect((await callApi("/userauth:reportActivity", { active: true }, at(20))).status).toBe(401);
  });

  test.each(["admin", "lcAdmin"] as const)(
    "after 12 hours for an %s, who may idle",
    async (role) => {
      const token = await tokenFor(await makeUser({ role }));
      const late = await callApi("/userauth:reportActivity", {}, { token, now: minutesLater(719) });
      expect(late.body.idle_ms_left).toBeNull();
      expect(await isValid(token, minutesLater(720))).toBe(false);
    },
  );

  test("never while one tab works, though a second sits idle", async () => {
    const token = await tokenFor(await makeUser());
    for (let minute = 2; minute <= 26; minute += 2) {
      const at = { token, now: minutesLater(minute) };
      const idleTab = await callApi("/userauth:reportActivity", { active: false }, at);
      expect(idleTab.body.idle_ms_left).toBe(18 * 60_000);
      expect((await callApi("/userassignment:checkUserLearningInfo", {}, at)).status).toBe(200);
    }
  });
});

test("an altered or made-up token is no sign-in", async () => {
  const token = await tokenFor(await makeUser());
  expect(await isValid(`${token.slice(0, -6)}AAAAAA`)).toBe(false);
  expect(await isValid("token")).toBe(false);
});
