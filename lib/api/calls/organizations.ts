import { z } from "zod";
import { isTimeZone } from "@/lib/domain/access/local-day";
import { LICENSES } from "@/lib/domain/access/roles";
import { removeDemo } from "@/lib/server/demo/remove-demo";
import { removeCenter, saveCenter } from "@/lib/server/organizations/centers";
import { addHoliday, removeHoliday } from "@/lib/server/organizations/holidays";
import { ADMINS, INSTALLATION_ADMIN } from "@/lib/server/organizations/require-organization";
import {
  createOrganization,
  saveOrganizationDetails,
  saveOrganizationTerms,
} from "@/lib/server/organizations/save-organization";
import { defineCall } from "../define-call";
import { day, recordId, succeed, success } from "../fields";
import { emailAddress, optionalText, organizationId, requiredText } from "../schemas/form-fields";

const admin = { method: "POST", path: "/organization", access: ADMINS, response: success } as const;
const owned = z.object({ organization_id: organizationId });
const timeZone = z.string().max(64).refine(isTimeZone, "This is not a time zone.");
const withNextPage = success.extend({ next_page: z.string() });

// Read as a day of a year without February 29, since every year must have it.
const dayOfYear = z
  .string()
  .regex(/^(\d{4}-)?\d\d-\d\d$/, "Use MM-DD.")
  .transform((text) => text.slice(-5))
  .refine((text) => day.safeParse(`2001-${text}`).success, "Choose a day that every year has.");

const create = defineCall({
  ...admin,
  function: "createOrganization",
  summary: "Makes a school or center.",
  access: INSTALLATION_ADMIN,
  params: z.object({ name: requiredText, license: z.enum(LICENSES), time_zone: timeZone }),
  response: withNextPage.extend({ organization_id: z.string() }),
  async run(ctx, { name, license, time_zone: timeZone }) {
    const id = await createOrganization(ctx, { name, license, timeZone });
    return { is_success: true, organization_id: id, next_page: `/admin/${id}/staff` };
  },
});

const saveDetails = defineCall({
  ...admin,
  function: "saveDetails",
  summary: "Changes an organisation's name, time zone and school year.",
  params: owned.extend({
    name: requiredText,
    time_zone: timeZone,
    school_year_start: dayOfYear.optional(),
    school_year_end: dayOfYear.optional(),
    goals_enabled: z.boolean().optional(),
  }),
  run: (ctx, params) =>
    succeed(
      saveOrganizationDetails(ctx, params.organization_id, {
        name: params.name,
        timeZone: params.time_zone,
        schoolYearStart: params.school_year_start,
        schoolYearEnd: params.school_year_end,
        goalsEnabled: params.goals_enabled,
      }),
    ),
});

const saveLicense = defineCall({
  ...admin,
  function: "saveLicense",
  summary: "Changes an organisation's licence and the subscription that its learners share.",
  access: INSTALLATION_ADMIN,
  params: owned.extend({
    license: z.enum(LICENSES),
    start_ts: day.nullish(),
    expire_ts: day.nullish(),
  }),
  run: (
    ctx,
    { organization_id, license, start_ts: subscriptionStart, expire_ts: subscriptionEnd },
  ) =>
    succeed(
      saveOrganizationTerms(ctx, organization_id, { license, subscriptionStart, subscriptionEnd }),
    ),
});

const holidayCalls = [
  defineCall({
    ...admin,
    function: "addHoliday",
    summary: "Adds days without assignments.",
    params: owned.extend({ name: requiredText, first_day: day, last_day: day }),
    run: (ctx, { organization_id, name, first_day: firstDay, last_day: lastDay }) =>
      succeed(addHoliday(ctx, organization_id, { name, firstDay, lastDay })),
  }),
  defineCall({
    ...admin,
    function: "removeHoliday",
    summary: "Removes a holiday.",
    params: owned.extend({ holiday_id: recordId }),
    run: (ctx, { organization_id, holiday_id }) =>
      succeed(removeHoliday(ctx, organization_id, holiday_id)),
  }),
];

const centerCalls = [
  defineCall({
    ...admin,
    function: "saveLearningCenter",
    summary: "Adds a learning center or, with its id, changes one.",
    params: owned.extend({
      center_id: recordId.optional(),
      name: requiredText,
      address: optionalText(200),
      hours: optionalText(200),
      phone: optionalText(40),
      email: emailAddress.nullish().transform((email) => email ?? ""),
    }),
    run: (ctx, { organization_id, center_id, ...details }) =>
      succeed(saveCenter(ctx, organization_id, center_id, details)),
  }),
  defineCall({
    ...admin,
    function: "removeLearningCenter",
    summary: "Removes a learning center. Its learners stay, without one.",
    params: owned.extend({ center_id: recordId }),
    run: (ctx, { organization_id, center_id }) =>
      succeed(removeCenter(ctx, organization_id, center_id)),
  }),
];

const removeDemoSchool = defineCall({
  ...admin,
  function: "removeDemo",
  summary: "Deletes the demo organisations and everyone in them.",
  access: INSTALLATION_ADMIN,
  params: z.object({}),
  response: withNextPage,
  async run(ctx) {
    const token = await removeDemo(ctx);
    return { is_success: true, next_page: token ? `/firstAdmin?token=${token}` : "/admin" };
  },
});

export const organizationCalls = [
  create,
  saveDetails,
  saveLicense,
  ...holidayCalls,
  ...centerCalls,
  removeDemoSchool,
];
