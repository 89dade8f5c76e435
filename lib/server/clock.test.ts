import { afterEach, expect, test, vi } from "vitest";

afterEach(() => {
  vi.useRealTimers();
  vi.unstubAllEnvs();
});

test.each([
  ["test", 61_000],
  ["development", 1_000],
  ["production", 1_000],
])("only under test does a cookie move the clock: %s", async (appEnv, expected) => {
  vi.stubEnv("APP_ENV", appEnv).resetModules();
  const { CLOCK_COOKIE, currentTime } = await import("./clock");
  vi.setSystemTime(1_000);
  expect(currentTime(new Headers({ cookie: `a=b; ${CLOCK_COOKIE}=60000` })).getTime()).toBe(
    expected,
  );
});
