import { z } from "zod";
import { isTimeZone } from "@/lib/domain/access/local-day";
import { ROLES } from "@/lib/domain/access/roles";
import { MAX_PASSWORD_LENGTH } from "@/lib/domain/access/sign-in-limits";
import { requireLearner } from "@/lib/server/access/scope";
import { changePassword } from "@/lib/server/accounts/change-password";
import { createFirstAdmin } from "@/lib/server/accounts/first-admin";
import { issueToken } from "@/lib/server/sign-in/sign-in";
import { tokenCookie } from "@/lib/server/sign-in/token";
import { defineCall } from "../define-call";
import { newPassword, success, userId, username } from "../fields";

const name = z.string().trim().min(1, "Required").max(100);

const passwordChange = defineCall({
  method: "POST",
  path: "/userauth",
  function: "changePassword",
  summary: "Changes the caller's password, and signs out their other devices.",
  access: { roles: ROLES },
  params: z.object({
    current_password: z.string().max(MAX_PASSWORD_LENGTH),
    new_password: newPassword,
  }),
  response: success,
  async run(ctx, params) {
    await changePassword(ctx, {
      currentPassword: params.current_password,
      newPassword: params.new_password,
      keepSignInId: ctx.signIn.id,
    });
    return { is_success: true } as const;
  },
});

const firstAdmin = defineCall({
  method: "POST",
  path: "/userauth",
  function: "createFirstAdmin",
  summary: "Spends the token from the first start on an admin and a school, and signs in.",
  access: "public",
  params: z.object({
    token: z.string().min(1).max(100),
    username,
    password: newPassword,
    first_name: name,
    last_name: name,
    email: z.email().max(200).optional(),
    organization_name: name,
    time_zone: z.string().max(64).refine(isTimeZone, "Use a name such as America/Chicago."),
  }),
  response: success,
  async run(ctx, params, { request, headers }) {
    const adminId = await createFirstAdmin(ctx, {
      token: params.token,
      username: params.username,
      password: params.password,
      firstName: params.first_name,
      lastName: params.last_name,
      email: params.email,
      organizationName: params.organization_name,
      timeZone: params.time_zone,
    });
    headers.append("set-cookie", tokenCookie(request.headers, await issueToken(ctx, adminId)));
    return { is_success: true } as const;
  },
});

const learningInfo = defineCall({
  method: "POST",
  path: "/userassignment",
  function: "checkUserLearningInfo",
  summary: "Says whether a learner has been placed.",
  access: { roles: ROLES },
  params: z.object({ user_id: userId }),
  response: success.extend({ user_learning_info_is_valid: z.boolean() }),
  async run(ctx, params) {
    const learner = await requireLearner(ctx, params.user_id);
    return { is_success: true, user_learning_info_is_valid: learner.placed } as const;
  },
});

export const accountCalls = [passwordChange, firstAdmin, learningInfo];
