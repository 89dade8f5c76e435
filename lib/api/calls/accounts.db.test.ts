import { expect, test } from "vitest";
import { offerFirstAdmin } from "@/lib/server/accounts/first-admin";
import { resetPassword } from "@/lib/server/accounts/reset-password";
import { callApi, tokenFor } from "@/tests/support/call-api";
import { makeSystemContext, makeUser, PASSWORD } from "@/tests/support/factories";

const loginStatus = async (username: string, password: string) =>
  (await callApi("/userauth:login", { username, password })).status;
const tokenStatus = async (token: string) =>
  (await callApi("/userauth:userByToken", {}, { token })).status;
const change = (token: string, current_password: string, new_password: string) =>
  callApi("/userauth:changePassword", { current_password, new_password }, { token });

test("changing a password signs out every device but this one", async () => {
  const user = await makeUser();
  const [here, elsewhere] = [await tokenFor(user), await tokenFor(user)];
  expect((await change(here, PASSWORD, "a new password")).status).toBe(200);

  expect([await tokenStatus(here), await tokenStatus(elsewhere)]).toEqual([200, 401]);
  expect(await loginStatus(user.username, PASSWORD)).toBe(401);
  expect(await loginStatus(user.username, "a new password")).toBe(200);
});

test("a change needs the current password and a long enough new one", async () => {
  const user = await makeUser();
  const token = await tokenFor(user);
  expect(await change(token, "wrong", "a new password")).toMatchObject({
    status: 400,
    body: { message: "Your current password is not right." },
  });
  expect((await change(token, PASSWORD, "short")).body.message).toMatch("at least 8 characters");
  expect(await loginStatus(user.username, PASSWORD)).toBe(200);
});

test("a reset signs the user out, and lifts the throttle", async () => {
  const user = await makeUser();
  const token = await tokenFor(user);
  for (let attempt = 0; attempt < 5; attempt++) await loginStatus(user.username, "wrong");
  expect(await loginStatus(user.username, PASSWORD)).toBe(429);

  const password = await resetPassword(makeSystemContext(), user.username.toUpperCase());
  expect(await tokenStatus(token)).toBe(401);
  expect(await loginStatus(user.username, password)).toBe(200);
});

test("the first admin's link works once, and a refused form does not spend it", async () => {
  const ctx = makeSystemContext();
  const token = (await offerFirstAdmin(ctx))!;
  const submit = async (changes: object) => {
    const { status } = await callApi("/userauth:createFirstAdmin", {
      token,
      username: "head",
      password: PASSWORD,
      first_name: "Ada",
      last_name: "Quinn",
      organization_name: "Hill School",
      time_zone: "America/Chicago",
      ...changes,
    });
    return status;
  };

  expect(await submit({ token: "guess" })).toBe(400);
  expect(await submit({ time_zone: "Mars/Olympus" })).toBe(400);
  expect(await submit({ username: (await makeUser()).username })).toBe(409);
  const race = await Promise.all([submit({}), submit({ username: "deputy" })]);
  expect(race.sort()).toEqual([200, 400]);
  expect(await ctx.db.user.count({ where: { role: "admin" } })).toBe(1);
  expect(await ctx.db.organization.count({ where: { name: "Hill School" } })).toBe(1);
  expect(await offerFirstAdmin(ctx)).toBeNull();
});
