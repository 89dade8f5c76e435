import { z } from "zod";
import { finishPasswordReset, requestPasswordReset } from "@/lib/server/accounts/reset-by-mail";
import { defineCall } from "../define-call";
import { DONE, newPassword, success } from "../fields";
import { line } from "../schemas/class-fields";

const open = { method: "POST", path: "/userauth", access: "public", response: success } as const;

export const passwordResetCalls = [
  defineCall({
    ...open,
    function: "requestPasswordReset",
    summary: "Mails a member of staff a link. The reply is the same whether or not they exist.",
    params: z.object({ account: line(1, 200).describe("A username or an e-mail address.") }),
    async run(ctx, { account }) {
      await requestPasswordReset(ctx, account);
      return DONE;
    },
  }),
  defineCall({
    ...open,
    function: "resetPassword",
    summary: "Spends a mailed link on a new password, and signs out every device.",
    params: z.object({ token: z.string().min(1).max(100), new_password: newPassword }),
    async run(ctx, { token, new_password }) {
      await finishPasswordReset(ctx, token, new_password);
      return DONE;
    },
  }),
];
