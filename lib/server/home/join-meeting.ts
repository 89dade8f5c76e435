import { isMeetingOpen } from "@/lib/domain/home/appointments";
import type { Context } from "../context";
import { notFound } from "../errors";

/** The link to one's own meeting, or null while there is none to join. */
export async function joinMeeting(
  { db, actor, now }: Context,
  which: { id: string } | { startsAt: Date },
): Promise<string | null> {
  const appointment = await db.appointment.findFirst({ where: { ...which, learnerId: actor.id } });
  if (!appointment) throw notFound("Appointment");
  const { link } = appointment;
  return isMeetingOpen(appointment, now) && /^https?:\/\//i.test(link ?? "") ? link : null;
}
