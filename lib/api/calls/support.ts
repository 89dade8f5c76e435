import { z } from "zod";
import { ROLES } from "@/lib/domain/access/roles";
import { reviewSchedule, WEEKDAYS } from "@/lib/domain/support/support";
import { ADMINS } from "@/lib/server/organizations/require-organization";
import { getSupport } from "@/lib/server/support/get-support";
import { removeOutline, saveOutline, saveSupportInfo } from "@/lib/server/support/save-support";
import { defineCall } from "../define-call";
import { day, recordId, succeed, success } from "../fields";
import {
  emailAddress,
  optionalText,
  organizationId,
  requiredText,
  webAddress,
} from "../schemas/form-fields";

const text = z.string();
const lines = z.array(z.string().trim().max(200)).max(30).default([]);
const reading = {
  method: "POST",
  path: "/getSupportInfo",
  access: { roles: ROLES, toggle: "support" },
  params: z.object({}),
} as const;
const editing = {
  method: "POST",
  path: "/organization",
  access: ADMINS,
  response: success,
} as const;

const supportInfo = defineCall({
  ...reading,
  function: "get_support_info",
  summary: "The caller's organisation's support information. Only in the US region.",
  response: success.extend({
    program_info: text,
    general_info: text,
    review: z.object({ zoom_url: text, meeting_id: text, passcode: text, hours: z.array(text) }),
    review_schedule: z.array(z.object({ time: text, sessions: z.record(text, z.array(text)) })),
    holidays: z.array(z.object({ name: text, first_day: day, last_day: day })),
    time_zone: text,
    FYI_message: text,
    support_email: text,
  }),
  async run(ctx) {
    const { info, outlines, holidays, timeZone } = await getSupport(ctx);
    return {
      is_success: true,
      program_info: info.programInfo,
      general_info: info.generalInfo,
      review: {
        zoom_url: info.meetingUrl,
        meeting_id: info.meetingId,
        passcode: info.passcode,
        hours: info.hours,
      },
      review_schedule: reviewSchedule(outlines).map(({ time, days }) => ({
        time,
        sessions: Object.fromEntries(
          days.map((sessions, weekday) => [WEEKDAYS[weekday], sessions.map(({ title }) => title)]),
        ),
      })),
      holidays: holidays.map(({ name, firstDay, lastDay }) => ({
        name,
        first_day: firstDay,
        last_day: lastDay,
      })),
      time_zone: timeZone,
      FYI_message: info.notice,
      support_email: info.supportEmail,
    };
  },
});

const reviewOutline = defineCall({
  ...reading,
  function: "get_support_review_outline",
  summary: "What each review session covers, by id. Only in the US region.",
  response: success.extend({
    review_outline: z.record(
      text,
      z.object({
        id: text,
        title: text,
        subtitle: text,
        instructor: text,
        description: text,
        concepts: z.array(text),
        extras: text,
      }),
    ),
  }),
  async run(ctx) {
    const { outlines } = await getSupport(ctx);
    return {
      is_success: true,
      review_outline: Object.fromEntries(outlines.map((outline) => [outline.id, outline])),
    };
  },
});

const saveInfo = defineCall({
  ...editing,
  function: "saveSupportInfo",
  summary: "Replaces an organisation's support information.",
  params: z.object({
    organization_id: organizationId,
    program_info: optionalText(2000),
    general_info: optionalText(2000),
    FYI_message: optionalText(500),
    support_email: emailAddress.nullish(),
    zoom_url: webAddress.nullish(),
    meeting_id: optionalText(40),
    passcode: optionalText(40),
    hours: lines,
  }),
  run: (ctx, params) =>
    succeed(
      saveSupportInfo(ctx, params.organization_id, {
        programInfo: params.program_info,
        generalInfo: params.general_info,
        notice: params.FYI_message,
        supportEmail: params.support_email ?? "",
        meetingUrl: params.zoom_url ?? "",
        meetingId: params.meeting_id,
        passcode: params.passcode,
        hours: params.hours,
      }),
    ),
});

const saveSession = defineCall({
  ...editing,
  function: "saveReviewOutline",
  summary: "Adds a review session or, with its id, changes one.",
  params: z.object({
    organization_id: organizationId,
    outline_id: recordId.optional(),
    title: requiredText,
    subtitle: optionalText(100),
    instructor: optionalText(100),
    description: optionalText(2000),
    concepts: lines,
    extras: optionalText(500),
    weekday: z.int().min(0).max(6).describe("0 is Monday."),
    time: z.iso.time({ precision: -1, error: "Use HH:MM." }),
  }),
  run: (ctx, { organization_id, outline_id, ...outline }) =>
    succeed(saveOutline(ctx, organization_id, outline_id, outline)),
});

const removeSession = defineCall({
  ...editing,
  function: "removeReviewOutline",
  summary: "Removes a review session.",
  params: z.object({ organization_id: organizationId, outline_id: recordId }),
  run: (ctx, { organization_id, outline_id }) =>
    succeed(removeOutline(ctx, organization_id, outline_id)),
});

export const supportCalls = [supportInfo, reviewOutline, saveInfo, saveSession, removeSession];
