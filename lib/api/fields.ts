import { z } from "zod";
import { MAX_PASSWORD_LENGTH, MIN_PASSWORD_LENGTH } from "@/lib/domain/access/sign-in-limits";

/** Names a target, never the actor. Pass it to `requireLearner`. */
export const userId = z.string().min(1).max(64).optional().describe("Defaults to the caller.");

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

/** `startATest` becomes `start_a_test`. */
export function snakeCase(name: string): string {
  return name.replace(/[A-Z]/g, (capital) => `_${capital.toLowerCase()}`);
}
