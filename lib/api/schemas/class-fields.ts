import { z } from "zod";
import { tidyCell } from "@/lib/domain/roster/cells";
import { recordId } from "../fields";

export const learnerIds = z.array(recordId).min(1, "Choose at least one learner.").max(2000);

/** One line of text, cleaned as a roster's cells are. */
export function line(min: 0 | 1, max: number): z.ZodType<string, string> {
  return z.string().transform(tidyCell).pipe(z.string().min(min, "Required").max(max));
}
