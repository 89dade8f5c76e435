import { z } from "zod";
import { STAFF_ROLES } from "@/lib/domain/access/roles";
import { TOGGLES } from "@/lib/domain/access/toggles";
import { ADMINS } from "@/lib/server/organizations/require-organization";
import { setToggles } from "@/lib/server/organizations/set-toggles";
import {
  addStaff,
  resetStaffPassword,
  type StaffDetails,
  updateStaff,
} from "@/lib/server/organizations/staff-accounts";
import { defineCall } from "../define-call";
import { recordId, snakeCase, succeed, success, username } from "../fields";
import {
  emailAddress,
  newSignInReply,
  organizationId,
  requiredText,
  roleCode,
} from "../schemas/form-fields";

const accounts = { method: "POST", path: "/staff", access: ADMINS, response: success } as const;
const person = z.object({
  first_name: requiredText,
  last_name: requiredText,
  email: emailAddress.nullish(),
  role: roleCode(STAFF_ROLES),
});

function readPerson({ first_name, last_name, email, role }: z.output<typeof person>): StaffDetails {
  return { firstName: first_name, lastName: last_name, email: email ?? null, role };
}

const add = defineCall({
  ...accounts,
  function: "addStaff",
  summary: "Makes a staff account with a random password.",
  params: person.extend({ organization_id: organizationId, username }),
  response: newSignInReply,
  async run(ctx, params) {
    const signIn = await addStaff(ctx, params.organization_id, {
      ...readPerson(params),
      username: params.username,
    });
    return { is_success: true, ...signIn };
  },
});

const update = defineCall({
  ...accounts,
  function: "updateStaff",
  summary: "Changes or archives a staff account.",
  params: person.extend({ staff_id: recordId, archived: z.boolean().default(false) }),
  run: (ctx, params) =>
    succeed(
      updateStaff(ctx, params.staff_id, { ...readPerson(params), archived: params.archived }),
    ),
});

const resetPassword = defineCall({
  ...accounts,
  function: "resetStaffPassword",
  summary: "Gives a staff account a new random password, and signs it out.",
  params: z.object({ staff_id: recordId }),
  response: newSignInReply,
  run: async (ctx, { staff_id }) => ({
    is_success: true,
    ...(await resetStaffPassword(ctx, staff_id)),
  }),
});

const toggleFields = Object.fromEntries(
  TOGGLES.map((toggle) => [snakeCase(toggle), z.boolean().optional()]),
);

const saveToggles = defineCall({
  ...accounts,
  function: "setToggles",
  summary: "Turns a user's features on or off, within what their role may have.",
  params: z.object({ ...toggleFields, user_id: recordId }),
  run(ctx, { user_id, ...fields }) {
    const given = TOGGLES.map((toggle) => [
      toggle,
      (fields as Record<string, boolean>)[snakeCase(toggle)],
    ]);
    return succeed(
      setToggles(ctx, user_id, Object.fromEntries(given.filter(([, on]) => on !== undefined))),
    );
  },
});

export const staffAccountCalls = [add, update, resetPassword, saveToggles];
