export type AppointmentKind = "miniConference" | "supervisedSession";

export const APPOINTMENT_NAMES: Record<AppointmentKind, string> = {
  miniConference: "Mini Conference",
  supervisedSession: "Supervised Session",
};

export const EARLY_JOIN_MINUTES = 10;

/** What a learner is told. The link is left out until it is time. */
export interface Appointment {
  id: string;
  kind: AppointmentKind;
  startsAt: Date;
  endsAt: Date;
  course: string;
  teacherName: string;
}

export function isMeetingOpen(
  { startsAt, endsAt }: Pick<Appointment, "startsAt" | "endsAt">,
  now: Date,
): boolean {
  return startsAt.getTime() - EARLY_JOIN_MINUTES * 60_000 <= now.getTime() && now < endsAt;
}
