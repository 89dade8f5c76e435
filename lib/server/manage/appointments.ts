import { DateTime } from "luxon";
import type { AppointmentLine } from "@/lib/domain/access/learner-account";
import { longDay } from "@/lib/domain/home/words";
import type { Context } from "../context";
import { badRequest, requireOne } from "../errors";
import { newId } from "../ids";
import { changeAccount } from "./change-account";

export interface NewAppointment extends Pick<AppointmentLine, "kind" | "course" | "teacherName"> {
  /** In the learner's organisation's time zone. */
  day: string;
  time: string;
  minutes: number;
  link: string | null;
}

export function addAppointment(
  ctx: Context,
  learnerId: string,
  { day, time, minutes, ...details }: NewAppointment,
): Promise<void> {
  return changeAccount(ctx, learnerId, async ({ db, now }, { organization }) => {
    const start = DateTime.fromISO(`${day}T${time}`, { zone: organization.timeZone });
    const [startsAt, endsAt] = [start.toJSDate(), start.plus({ minutes }).toJSDate()];
    if (endsAt <= now) throw badRequest("That time has passed. Choose a later one.");
    await db.appointment.create({
      data: { ...details, id: newId(), learnerId, startsAt, endsAt, createdAt: now },
    });
    return { action: "Made an appointment", detail: `${longDay(day)}, ${time}` };
  });
}

export function cancelAppointment(ctx: Context, learnerId: string, id: string): Promise<void> {
  return changeAccount(ctx, learnerId, async ({ db }) => {
    await requireOne("Appointment", db.appointment.deleteMany({ where: { id, learnerId } }));
    return { action: "Canceled an appointment" };
  });
}
