import { z } from "zod";
import { STAFF_ROLES } from "@/lib/domain/access/roles";
import { setProgressMail } from "@/lib/server/placement/inbox";
import { resendResult } from "@/lib/server/placement/resend-result";
import { defineCall } from "../define-call";
import { DONE, recordId, success } from "../fields";

const resend = defineCall({
  method: "POST",
  path: "/testresultemail",
  summary: "Mails a stored result to its recipients again.",
  access: { roles: STAFF_ROLES },
  params: z.object({ test_session_uuid: recordId }),
  response: success.extend({ status: z.literal("success") }),
  async run(ctx, params) {
    await resendResult(ctx, params.test_session_uuid);
    return { is_success: true, status: "success" } as const;
  },
});

const mailPreference = defineCall({
  method: "POST",
  path: "/mailpreferences",
  summary: "Turns the caller's progress mail on or off.",
  access: { roles: STAFF_ROLES },
  params: z.object({ progress_mail: z.boolean() }),
  response: success,
  async run(ctx, params) {
    await setProgressMail(ctx, params.progress_mail);
    return DONE;
  },
});

export const resultMailCalls = [resend, mailPreference];
