import { test as base, expect } from "playwright/test";
import { CLOCK_COOKIE } from "@/lib/server/clock";
import type { Actor, Db } from "@/lib/server/context";
import { connect, shareDatabase } from "@/lib/server/database/client";
import { guestConnection } from "@/lib/server/database/embedded";
import { issueToken } from "@/lib/server/sign-in/sign-in";
import { SIGN_IN_COOKIE } from "@/lib/server/sign-in/token";
import { makeSystemContext, makeUser } from "@/tests/support/factories";

export { expect };

interface Fixtures {
  /** Gives the browser a user's cookie, without the form. */
  signIn(user: Actor): Promise<void>;
  /** A new grade-4 student, placed and signed in. */
  learner: Actor;
  /** Moves the server's clock on, for this browser alone. `page.clock` moves the browser's. */
  advanceServerClock(ms: number): Promise<void>;
  /** A console error or a request to another host fails the test, unless it matches one of these. */
  expectedErrors: RegExp[];
  serverClock: { offset: number };
}

export const test = base.extend<Fixtures, { db: Db }>({
  // The server's own database, which the factories in tests/support then use too.
  db: [
    // eslint-disable-next-line no-empty-pattern -- Playwright reads dependencies from this pattern.
    async ({}, use) => {
      const database = connect(guestConnection(process.env.E2E_DATA_DIR!));
      shareDatabase(database);
      await use(database.db);
      await database.close();
    },
    { scope: "worker", auto: true },
  ],

  baseURL: process.env.E2E_BASE_URL,

  serverClock: async ({ context: _context }, use) => use({ offset: 0 }),

  advanceServerClock: async ({ context, baseURL, serverClock }, use) => {
    await use(async (ms) => {
      serverClock.offset += ms;
      await context.addCookies([
        { name: CLOCK_COOKIE, value: `${serverClock.offset}`, url: baseURL },
      ]);
    });
  },

  signIn: async ({ context, baseURL, serverClock }, use) => {
    await use(async (user) => {
      const now = new Date(Date.now() + serverClock.offset);
      const value = await issueToken(makeSystemContext({ now }), user.id);
      await context.addCookies([{ name: SIGN_IN_COOKIE, value, url: baseURL, httpOnly: true }]);
    });
  },

  learner: async ({ signIn }, use) => {
    const learner = await makeUser();
    await signIn(learner);
    await use(learner);
  },

  expectedErrors: [
    async ({ context }, use) => {
      const errors: string[] = [];
      context.on("request", (request) => {
        const { protocol, hostname } = new URL(request.url());
        const leaves =
          protocol.startsWith("http") && !["localhost", "127.0.0.1"].includes(hostname);
        if (leaves) errors.push(`A request to another host: ${request.url()}`);
      });
      context.on("weberror", (webError) => errors.push(String(webError.error())));
      context.on("console", (message) => {
        if (message.type() === "error")
          errors.push(`${message.text()} (${message.location().url})`);
      });
      const expected: RegExp[] = [];
      await use(expected);
      const unexpected = errors.filter((text) => !expected.some((pattern) => pattern.test(text)));
      expect(unexpected, "errors in the browser's console").toEqual([]);
    },
    { auto: true },
  ],
});
