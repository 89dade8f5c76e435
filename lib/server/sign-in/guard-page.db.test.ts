import { expect, test } from "vitest";
import { tokenFor } from "@/tests/support/call-api";
import {
  makeFreeze,
  makeSystemContext,
  makeUser,
  minutesLater,
  NOW,
} from "@/tests/support/factories";
import { guardPage } from "./guard-page";
import { takeOver } from "./hand-over";
import { SIGN_IN_COOKIE } from "./token";

function visit(href: string, token?: string, now = NOW) {
  const headers = new Headers(token ? { cookie: `${SIGN_IN_COOKIE}=${token}` } : {});
  return guardPage(makeSystemContext({ now }), new URL(href, "http://localhost"), headers);
}

test("a visitor reaches only the public pages", async () => {
  for (const page of ["/", "/login", "/about", "/unAuth"]) expect(await visit(page)).toBeNull();
  expect(await visit("/problems?skill_id=1")).toEqual({ to: "/login" });
});

test("a token in the address is dropped, and signs nobody in", async () => {
  const token = await tokenFor(await makeUser());
  expect(await visit(`/home?token=${token}`)).toEqual({ to: "/home" });
  expect(await visit(`/courses?token=${token}`)).toEqual({ to: "/login" });
});

test("a page follows the user's role and toggles", async () => {
  const toggleOverrides = { gradeView: false, myPosition: true, secret: true };
  const token = await tokenFor(await makeUser({ toggleOverrides }));
  expect(await visit("/myposition", token)).toBeNull();
  for (const page of ["/courses", "/secret", "/zeus"]) {
    expect(await visit(page, token)).toEqual({ to: "/unAuth" });
  }
});

test("a trial account's home is its test page", async () => {
  const token = await tokenFor(await makeUser({ role: "test", testAccountType: "regular" }));
  expect(await visit("/home", token)).toEqual({ to: "/configTest" });
});

test("a freeze clears the token and leads to the root", async () => {
  const learner = await makeUser();
  const token = await tokenFor(learner);
  await makeFreeze(learner, "2026-10-01", "2026-10-14");
  expect(await visit("/home", token)).toEqual({ to: "/", clearToken: true });
});

test("opening a page is not activity", async () => {
  const token = await tokenFor(await makeUser());
  expect(await visit("/home", token, minutesLater(15))).toBeNull();
  expect(await visit("/home", token, minutesLater(21))).toEqual({ to: "/", clearToken: true });
});

test("the page gets the guard's check once, and only with the guard's own ticket", async () => {
  const user = await makeUser();
  const headers = new Headers({
    "x-access-token": await tokenFor(user),
    "x-wordgrove-ticket": "mine",
  });
  expect(takeOver(headers)).toBeUndefined();
  await guardPage(makeSystemContext(), new URL("http://localhost/home"), headers);
  expect(takeOver(new Headers({ "x-wordgrove-ticket": "mine" }))).toBeUndefined();
  expect(takeOver(headers)?.actor.id).toBe(user.id);
  expect(takeOver(headers)).toBeUndefined();
});
