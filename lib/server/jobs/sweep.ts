import { z } from "zod";
import type { SystemContext } from "../context";
import { log } from "../log";
import { requeueStrandedMail } from "../mail/deliver-mail";
import { sendDigests } from "../mail/send-digests";
import { closeSilentTests } from "../placement/close-silent-tests";
import { deleteEndedSignIns } from "../sign-in/sign-out";
import { forgetOldFailures } from "../sign-in/throttle";
import { closeOverdueWeeks } from "../weeks/sweep-weeks";
import { defineJob } from "./define-job";

/** Each closes whatever is overdue at `ctx.now`, and does nothing when run again. */
const STEPS: Array<(ctx: SystemContext) => Promise<void>> = [
  deleteEndedSignIns,
  forgetOldFailures,
  closeOverdueWeeks,
  closeSilentTests,
  sendDigests,
  requeueStrandedMail,
];

export async function sweep(ctx: SystemContext): Promise<void> {
  for (const step of STEPS) {
    // One failing step must not hold up the rest; the next sweep tries it again.
    await step(ctx).catch((err) => log().error({ err, step: step.name }, "A sweep step failed"));
  }
}

export const sweepJob = defineJob({
  name: "sweep",
  data: z.object({}),
  schedule: "* * * * *",
  retries: 0,
  run: sweep,
});
