import { createHash } from "node:crypto";
import { usernameKey } from "../accounts/username";
import type { SystemContext } from "../context";
import { Refusal } from "../errors";

const FREE_ATTEMPTS = 5;
const FIRST_WAIT_SECONDS = 30;
const LONGEST_WAIT_SECONDS = 15 * 60;
const MEMORY_MS = 60 * 60_000;

function hashOf(username: string): string {
  return createHash("sha256").update(usernameKey(username)).digest("hex");
}

/**
 * Counts an attempt as failed until `clearFailures` says otherwise, so guesses sent at once cannot
 * slip past. It goes by account, never by address, which a whole class shares.
 */
export async function countAttempt({ db, now }: SystemContext, username: string): Promise<void> {
  const usernameHash = hashOf(username);
  const counted = await db.$executeRaw`
    INSERT INTO "SignInThrottle" AS t ("usernameHash", failures, "blockedUntil")
    VALUES (${usernameHash}, 1, ${now})
    ON CONFLICT ("usernameHash") DO UPDATE SET
      failures = t.failures + 1,
      "blockedUntil" = excluded."blockedUntil" + make_interval(secs =>
        CASE WHEN t.failures + 1 < ${FREE_ATTEMPTS} THEN 0 ELSE least(
          ${FIRST_WAIT_SECONDS} * 2 ^ least(t.failures + 1 - ${FREE_ATTEMPTS}, 10),
          ${LONGEST_WAIT_SECONDS}
        ) END)
    WHERE t.failures < ${FREE_ATTEMPTS} OR t."blockedUntil" <= excluded."blockedUntil"`;
  if (counted > 0) return;

  const row = await db.signInThrottle.findUnique({ where: { usernameHash } });
  const seconds = Math.max(
    1,
    Math.ceil(((row?.blockedUntil ?? now).getTime() - now.getTime()) / 1000),
  );
  throw new Refusal(429, `Too many wrong passwords. Try again in ${inWords(seconds)}.`, seconds);
}

function inWords(seconds: number): string {
  if (seconds > 60) return `${Math.ceil(seconds / 60)} minutes`;
  return seconds === 1 ? "1 second" : `${seconds} seconds`;
}

export async function clearFailures({ db }: SystemContext, username: string): Promise<void> {
  await db.signInThrottle.deleteMany({ where: { usernameHash: hashOf(username) } });
}

export async function forgetOldFailures({ db, now }: SystemContext): Promise<void> {
  const longAgo = new Date(now.getTime() - MEMORY_MS);
  await db.signInThrottle.deleteMany({ where: { blockedUntil: { lt: longAgo } } });
}
