import { z } from "zod";
import type { Actor } from "@/lib/domain/access/actor";
import { localDay } from "@/lib/domain/access/local-day";
import { landingPage } from "@/lib/domain/access/routes";
import { expiryReminder } from "@/lib/domain/access/standing";
import { day } from "../fields";

/** What the browser does next, whichever call signed the user in. */
export const arrivalSchema = z.object({
  landing_page: z.string(),
  expiry_reminder: day.nullable().describe("The last day, when a reminder is due."),
  current_school_grade: z.int().nullable(),
});

export function toArrival(actor: Actor, now: Date): z.input<typeof arrivalSchema> {
  return {
    landing_page: landingPage(actor),
    expiry_reminder: expiryReminder(actor, localDay(now, actor.organization.timeZone)),
    current_school_grade: actor.schoolGrade,
  };
}
