import { z } from "zod";
import { MAX_PASSWORD_LENGTH, MIN_PASSWORD_LENGTH } from "@/lib/domain/access/sign-in-limits";

export const recordId = z.string().min(1).max(64);

/** Names a target, never the actor. Pass it to `requireLearner`. */
export const userId = recordId.optional().describe("Defaults to the caller.");

export const day = z.iso.date().describe("A day in the organisation's time zone.");

export const username = z
  .string()
  .trim()
  .regex(/^[\p{L}\p{N}._@-]{2,64}$/u, "Use 2 to 64 letters, digits or . _ @ - with no spaces.");

export const newPassword = z
  .string()
  .min(MIN_PASSWORD_LENGTH, `Use at least ${MIN_PASSWORD_LENGTH} characters.`)
  .max(MAX_PASSWORD_LENGTH);

export const success = z.object({ is_success: z.boolean() });

export const DONE = { is_success: true } as const;

/** The reply of a call that only changes something. */
export async function succeed(work: Promise<unknown>): Promise<z.input<typeof success>> {
  await work;
  return DONE;
}

/** `startATest` becomes `start_a_test`. */
export function snakeCase(name: string): string {
  return name.replace(/[A-Z]/g, (capital) => `_${capital.toLowerCase()}`);
}
