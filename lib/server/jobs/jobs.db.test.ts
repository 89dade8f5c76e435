import { expect, test, vi } from "vitest";
import { z } from "zod";
import { tokenFor } from "@/tests/support/call-api";
import { makeSystemContext, makeUser, minutesLater } from "@/tests/support/factories";
import { sharedDatabase } from "../database/client";
import { inTransaction } from "../database/transaction";
import { countAttempt } from "../sign-in/throttle";
import { defineJob } from "./define-job";
import { enqueue } from "./enqueue";
import { startJobs } from "./start-jobs";
import { sweep } from "./sweep";

const greeted: string[] = [];
const greet = defineJob({
  name: "greet",
  data: z.object({ name: z.string() }),
  run: async (_ctx, { name }) => void greeted.push(name),
});

test("a job runs only if the transaction that queued it commits", async () => {
  const stop = await startJobs(sharedDatabase().pool, [greet]);
  const ctx = makeSystemContext();
  const undone = inTransaction(ctx, async (tx) => {
    await inTransaction(tx, (inner) => enqueue(inner, greet, { name: "undone" }));
    throw new Error("Changed my mind");
  });
  await expect(undone).rejects.toThrow("Changed my mind");
  await inTransaction(ctx, (tx) => enqueue(tx, greet, { name: "kept" }));

  await vi.waitFor(() => expect(greeted).not.toEqual([]), { timeout: 30_000 }).finally(stop);
  expect(greeted).toEqual(["kept"]);
});

test("a job that nothing would run cannot be queued", async () => {
  const queued = enqueue(makeSystemContext(), { ...greet, name: "stray" }, { name: "" });
  await expect(queued).rejects.toThrow("not in the table of jobs");
});

test("the sweep removes what has ended, and nothing else", async () => {
  const user = await makeUser();
  for (const now of [minutesLater(0), minutesLater(700)]) {
    await tokenFor(user, now);
    await countAttempt(makeSystemContext({ now }), now.toISOString());
  }
  const ctx = makeSystemContext({ now: minutesLater(720) });
  await sweep(ctx);
  await sweep(ctx);
  expect(await ctx.db.signIn.findMany()).toMatchObject([{ createdAt: minutesLater(700) }]);
  expect(await ctx.db.signInThrottle.findMany()).toMatchObject([
    { blockedUntil: minutesLater(700) },
  ]);
});
