import { randomBytes } from "node:crypto";

/** An id that cannot be guessed. The time in front keeps new rows together in an index. */
export function newId(): string {
  return Date.now().toString(36).padStart(9, "0") + randomBytes(10).toString("hex");
}
