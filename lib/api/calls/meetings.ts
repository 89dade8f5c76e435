import { DateTime } from "luxon";
import { z } from "zod";
import { MEMBER_ROLES } from "@/lib/domain/access/roles";
import { APPOINTMENT_NAMES, EARLY_JOIN_MINUTES } from "@/lib/domain/home/appointments";
import { requireLearner } from "@/lib/server/access/scope";
import { joinMeeting } from "@/lib/server/home/join-meeting";
import { appointmentsRead } from "@/lib/server/home/own-reads";
import { getCard } from "@/lib/server/home/situation";
import { defineCall } from "../define-call";
import { day, recordId, success, userId } from "../fields";

const meetingCall = {
  method: "POST",
  path: "/upcomingappointments",
  access: { roles: MEMBER_ROLES },
} as const;

const byId = z.object({ id: recordId });
const byTime = z.object({ date: day, time: z.iso.time({ precision: -1 }) });

const upcoming = defineCall({
  ...meetingCall,
  function: "getUpcomingAppointments",
  summary: "A learner's next appointments, in the organisation's time zone.",
  params: z.object({ user_id: userId }),
  response: success.extend({
    appointments: z.array(
      z.object({
        appointmentInfo: z.object({
          ...byId.shape,
          ...byTime.shape,
          category: z.string(),
          calendar: z.string().describe("The teacher."),
        }),
        classInfo: z.object({ name: z.string() }),
      }),
    ),
  }),
  async run(ctx, { user_id }) {
    const zone = (await requireLearner(ctx, user_id)).organization.timeZone;
    const appointments = (await getCard(ctx, "appointments", appointmentsRead, user_id)) ?? [];
    return {
      is_success: true,
      appointments: appointments.map(({ id, kind, startsAt, course, teacherName }) => {
        const start = DateTime.fromJSDate(startsAt, { zone });
        const when = { date: start.toFormat("yyyy-MM-dd"), time: start.toFormat("HH:mm") };
        const what = { category: APPOINTMENT_NAMES[kind], calendar: teacherName };
        return { appointmentInfo: { id, ...when, ...what }, classInfo: { name: course } };
      }),
    };
  },
});

const join = defineCall({
  ...meetingCall,
  function: "joinClass",
  summary: `The link to your own meeting, from ${EARLY_JOIN_MINUTES} minutes before it until its end.`,
  params: z.object({ appointmentInfo: z.union([byId, byTime]) }),
  response: success.extend({ zoom_link: z.string().nullable() }),
  async run(ctx, { appointmentInfo: info }) {
    const zone = ctx.actor.organization.timeZone;
    const which =
      "id" in info
        ? info
        : { startsAt: DateTime.fromISO(`${info.date}T${info.time}`, { zone }).toJSDate() };
    return { is_success: true, zoom_link: await joinMeeting(ctx, which) };
  },
});

export const meetingCalls = [upcoming, join];
