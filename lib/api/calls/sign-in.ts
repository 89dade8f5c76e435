import { z } from "zod";
import { LICENSES, ROLES, TEST_ACCOUNT_TYPES } from "@/lib/domain/access/roles";
import { MAX_PASSWORD_LENGTH } from "@/lib/domain/access/sign-in-limits";
import { describeLapse, type Lapse } from "@/lib/domain/access/standing";
import { getOwnRecord } from "@/lib/server/accounts/get-own-record";
import { reportActivity } from "@/lib/server/sign-in/activity";
import { tryAuthenticate } from "@/lib/server/sign-in/authenticate";
import { signIn } from "@/lib/server/sign-in/sign-in";
import { signOut } from "@/lib/server/sign-in/sign-out";
import { tokenCookie } from "@/lib/server/sign-in/token";
import { defineCall } from "../define-call";
import { errorReply } from "../error-reply";
import { day, success } from "../fields";
import { arrivalSchema, toArrival } from "../schemas/arrival";
import { toUserRecord, userRecordSchema } from "./user-record";

const login = defineCall({
  method: "POST",
  path: "/userauth",
  function: "login",
  summary: "Signs in: sets the cookie, and returns the token for scripts.",
  access: "public",
  params: z.object({
    username: z.string().max(200).default(""),
    password: z.string().max(MAX_PASSWORD_LENGTH).default(""),
  }),
  response: success.extend({
    status: z.literal("success"),
    message: z.string(),
    data: z.object({
      token: z.string(),
      firstname: z.string(),
      lastname: z.string(),
      test_account_type: z.enum(TEST_ACCOUNT_TYPES).nullable(),
      license: z.enum(LICENSES),
      is_physical_lc_user: z.boolean(),
      start_ts: day.nullable(),
      expire_ts: day.nullable(),
      freeze_start: z.null(),
      freeze_end: z.null(),
      ...arrivalSchema.shape,
    }),
  }),
  async run(ctx, credentials, { request, headers }) {
    const result = await signIn(ctx, credentials);
    if (result.lapse) return lapseReply(result.lapse);

    const { actor, token } = result;
    // Whoever last used this browser is signed out, not merely hidden.
    await signOut(ctx, request.headers);
    headers.append("set-cookie", tokenCookie(request.headers, token));
    return {
      is_success: true,
      status: "success",
      message: "Signed in.",
      data: {
        token,
        firstname: actor.firstName,
        lastname: actor.lastName,
        test_account_type: actor.testAccountType,
        license: actor.organization.license,
        is_physical_lc_user: actor.isPhysicalLcUser,
        start_ts: actor.subscription.start,
        expire_ts: actor.subscription.end,
        freeze_start: null,
        freeze_end: null,
        ...toArrival(actor, ctx.now),
      },
    } as const;
  },
});

function lapseReply(lapse: Lapse): Response {
  const message = describeLapse(lapse);
  switch (lapse.kind) {
    case "notStarted":
      return errorReply(403, message, { status: "not_started", data: { start_ts: lapse.start } });
    case "expired":
      return errorReply(403, message, { status: "expired", data: { expire_ts: lapse.end } });
    case "frozen": {
      const data = { freeze_start: lapse.firstDay, freeze_end: lapse.lastDay };
      return errorReply(403, message, { status: "in_freeze", data });
    }
  }
}

const logout = defineCall({
  method: "POST",
  path: "/userauth",
  function: "logout",
  summary: "Ends the caller's sign-in, if there is one, and clears the cookie.",
  access: "public",
  params: z.object({}),
  response: success,
  async run(ctx, _params, { request, headers }) {
    await signOut(ctx, request.headers);
    headers.append("set-cookie", tokenCookie(request.headers, null));
    return { is_success: true } as const;
  },
});

const userByToken = defineCall({
  method: "POST",
  path: "/userauth",
  function: "userByToken",
  summary: "Returns the caller's own record and toggles.",
  access: { roles: ROLES },
  passive: true,
  params: z.object({}),
  response: userRecordSchema,
  run: async (ctx) => toUserRecord(ctx.actor, await getOwnRecord(ctx)),
});

const checkToken = defineCall({
  method: "POST",
  path: "/userauth",
  function: "lookForChangesInFreezeAndExpire",
  summary: "Says whether the caller's own token is still good.",
  access: "public",
  params: z.object({}),
  response: z.object({ is_valid_token: z.boolean() }),
  async run(ctx, _params, { request }) {
    return { is_valid_token: (await tryAuthenticate(ctx, request.headers)) !== null };
  },
});

const activity = defineCall({
  method: "POST",
  path: "/userauth",
  function: "reportActivity",
  summary: "Reports real input, or only asks, and returns when the sign-in ends for idleness.",
  access: { roles: ROLES },
  passive: true,
  params: z.object({ active: z.boolean().default(true) }),
  response: success.extend({
    user_id: z.string().describe("Lets a forgotten tab notice that someone else has signed in."),
    idle_deadline: z.iso.datetime().nullable().describe("Null for admins."),
    idle_ms_left: z.int().nullable().describe("The same, for a device whose clock is wrong."),
  }),
  async run(ctx, { active }) {
    const deadline = await reportActivity(ctx, active);
    return {
      is_success: true,
      user_id: ctx.actor.id,
      idle_deadline: deadline && deadline.toISOString(),
      idle_ms_left: deadline && deadline.getTime() - ctx.now.getTime(),
    } as const;
  },
});

export const signInCalls = [login, logout, userByToken, checkToken, activity];
