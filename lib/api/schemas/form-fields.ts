import { z } from "zod";
import { ROLE_CODES, type Role } from "@/lib/domain/access/roles";
import { recordId, success } from "../fields";

export const organizationId = recordId.optional().describe("Defaults to the caller's.");
export const requiredText = z.string().trim().min(1, "Please fill this in.").max(100);
export const emailAddress = z.email("This is not an e-mail address.").max(200);
export const webAddress = z
  .url({ protocol: /^https?$/, error: "Use an address that starts with https://" })
  .max(500);

export function optionalText(most: number): z.ZodDefault<z.ZodString> {
  return z.string().trim().max(most).default("");
}

/** One of these roles, spelled as calls spell it. */
export function roleCode(roles: readonly Role[]): z.ZodType<Role, string> {
  const byCode = new Map<string, Role>(roles.map((role) => [ROLE_CODES[role], role]));
  return z.enum([...byCode.keys()]).transform((code) => byCode.get(code) as Role);
}

export const newSignInReply = success.extend({
  username: z.string(),
  password: z.string().describe("Shown only this once."),
});
