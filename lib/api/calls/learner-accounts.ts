import { z } from "zod";
import { addManagedLearner } from "@/lib/server/manage/add-learner";
import { addAppointment, cancelAppointment } from "@/lib/server/manage/appointments";
import { MANAGERS } from "@/lib/server/manage/change-account";
import { addFreeze, removeFreeze } from "@/lib/server/manage/freezes";
import { removeGuardian, saveGuardian } from "@/lib/server/manage/guardians";
import { saveAccount, saveCenterMembership } from "@/lib/server/manage/save-account";
import { defineCall } from "../define-call";
import { day, recordId, succeed, success, username } from "../fields";
import { gradeId } from "../schemas/course-fields";
import {
  emailAddress,
  newSignInReply,
  optionalText,
  requiredText,
  roleCode,
  webAddress,
} from "../schemas/form-fields";

const account = {
  method: "POST",
  path: "/learneraccount",
  access: MANAGERS,
  response: success,
} as const;
const learner = z.object({ user_id: recordId });

const add = defineCall({
  ...account,
  function: "addLearner",
  summary: "Makes a student in the caller's organisation, with a random password.",
  params: z.object({
    username,
    first_name: requiredText,
    last_name: optionalText(100),
    grade: gradeId,
    expire_ts: day.nullish(),
  }),
  response: newSignInReply,
  async run(
    ctx,
    { username, first_name: firstName, last_name: lastName, grade: schoolGrade, expire_ts },
  ) {
    const details = {
      username,
      firstName,
      lastName,
      schoolGrade,
      subscriptionEnd: expire_ts ?? null,
    };
    return { is_success: true, ...(await addManagedLearner(ctx, details)) };
  },
});

const subscription = defineCall({
  ...account,
  function: "saveSubscription",
  summary: "Changes a learner's subscription. Fields that are left out stay as they are.",
  params: learner.extend({
    start_ts: day.nullish(),
    expire_ts: day.nullish(),
    pay_method: z.enum(["automatic", "manual"]).nullish(),
    cancel_at_period_end: z.boolean().optional(),
    role: roleCode(["student", "superStudent"]).optional(),
    account_manager_id: recordId.nullish().describe("Admins only."),
  }),
  run: (ctx, params) =>
    succeed(
      saveAccount(ctx, params.user_id, {
        subscriptionStart: params.start_ts,
        subscriptionEnd: params.expire_ts,
        payMethod: params.pay_method,
        cancelAtPeriodEnd: params.cancel_at_period_end,
        role: params.role,
        accountManagerId: params.account_manager_id,
      }),
    ),
});

const center = defineCall({
  ...account,
  function: "saveLearningCenter",
  summary: "Sets a learner's learning center, and whether they attend it in person.",
  params: learner.extend({
    learning_center_id: recordId.nullable(),
    is_physical_lc_user: z.boolean(),
  }),
  run: (ctx, params) =>
    succeed(
      saveCenterMembership(
        ctx,
        params.user_id,
        params.learning_center_id,
        params.is_physical_lc_user,
      ),
    ),
});

const freezeCalls = [
  defineCall({
    ...account,
    function: "addFreeze",
    summary: "Freezes an account for some days, both ends included.",
    params: learner.extend({ freeze_start: day, freeze_end: day }),
    run: (ctx, { user_id, freeze_start: firstDay, freeze_end: lastDay }) =>
      succeed(addFreeze(ctx, user_id, { firstDay, lastDay })),
  }),
  defineCall({
    ...account,
    function: "removeFreeze",
    summary: "Removes a freeze.",
    params: learner.extend({ freeze_id: recordId }),
    run: (ctx, { user_id, freeze_id }) => succeed(removeFreeze(ctx, user_id, freeze_id)),
  }),
];

const guardianCalls = [
  defineCall({
    ...account,
    function: "saveGuardian",
    summary: "Adds a guardian, or changes the one with this address.",
    params: learner.extend({
      email: emailAddress,
      name: optionalText(100),
      consented: z.boolean(),
    }),
    run: (ctx, { user_id, name, ...details }) =>
      succeed(saveGuardian(ctx, user_id, { ...details, name: name || null })),
  }),
  defineCall({
    ...account,
    function: "removeGuardian",
    summary: "Removes a guardian.",
    params: learner.extend({ guardian_id: recordId }),
    run: (ctx, { user_id, guardian_id }) => succeed(removeGuardian(ctx, user_id, guardian_id)),
  }),
];

const appointmentCalls = [
  defineCall({
    ...account,
    function: "addAppointment",
    summary: "Books a live meeting, in the learner's time zone.",
    params: learner.extend({
      category: z.enum(["miniConference", "supervisedSession"]),
      date: day,
      time: z.iso.time({ precision: -1, error: "Use HH:MM." }),
      minutes: z.int().min(5).max(480),
      course: requiredText,
      teacher: requiredText,
      zoom_link: webAddress.nullish(),
    }),
    run: (ctx, { user_id, category: kind, date, teacher: teacherName, zoom_link, ...details }) =>
      succeed(
        addAppointment(ctx, user_id, {
          ...details,
          kind,
          day: date,
          teacherName,
          link: zoom_link ?? null,
        }),
      ),
  }),
  defineCall({
    ...account,
    function: "cancelAppointment",
    summary: "Cancels an appointment.",
    params: learner.extend({ appointment_id: recordId }),
    run: (ctx, { user_id, appointment_id }) =>
      succeed(cancelAppointment(ctx, user_id, appointment_id)),
  }),
];

export const learnerAccountCalls = [
  add,
  subscription,
  center,
  ...freezeCalls,
  ...guardianCalls,
  ...appointmentCalls,
];
