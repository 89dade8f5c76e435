import { expect, it } from "vitest";
import { createRateLimit } from "./rate-limit";

it("refuses one sign-in past its limit until the next minute, and no other", () => {
  const count = createRateLimit(2);
  const at = (time) => new Date(`2026-10-14T17:${time}Z`);
  count("busy", at("00:00"));
  count("busy", at("00:10"));
  expect(() => count("busy", at("00:45"))).toThrow(
    expect.objectContaining({ status: 429, retryAfterSeconds: 15 }),
  );
  expect(() => count("quiet", at("00:46"))).not.toThrow();
  expect(() => count("busy", at("01:00"))).not.toThrow();
});
