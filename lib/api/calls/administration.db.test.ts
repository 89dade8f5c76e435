import { beforeEach, describe, expect, it } from "vitest";
import { findActor } from "@/lib/server/access/to-actor";
import { listAuditEntries } from "@/lib/server/audit/list-audit-entries";
import { database } from "@/lib/server/database/client";
import { callApi, tokenFor } from "@/tests/support/call-api";
import { makeContext, makeOrganization, makeUser } from "@/tests/support/factories";

const PERSON = { first_name: "Pat", last_name: "Doe", role: "school_teacher" };
const send = async (as, name, params) => (await callApi(name, params, { as })).body;
const login = async (signIn) => (await callApi("/userauth:login", signIn)).status;

let lcAdmin, organizationId;
beforeEach(async () => {
  lcAdmin = await makeUser({ role: "lcAdmin" });
  organizationId = lcAdmin.organization.id;
});

describe("staff accounts", () => {
  it("are made with a password that works until it is reset or they are archived", async () => {
    const first = await send(lcAdmin, "/staff:addStaff", { ...PERSON, username: "pat.doe" });
    expect(await login(first)).toBe(200);
    const { id: staff_id } = await findActor(database(), { username: "pat.doe" });
    const second = await send(lcAdmin, "/staff:resetStaffPassword", { staff_id });
    expect([await login(first), await login(second)]).toEqual([401, 200]);
    await send(lcAdmin, "/staff:updateStaff", { ...PERSON, staff_id, archived: true });
    expect(await login(second)).toBe(401);

    const { lines } = await listAuditEntries(makeContext(lcAdmin), organizationId, 1);
    expect(lines.map(({ action, about }) => `${action}: ${about}`).sort()).toEqual([
      "Archived a staff account: Pat Doe",
      "Made a staff account: Pat Doe",
      "Reset a staff password: Pat Doe",
    ]);
  });

  it("never let an organisation's admin reach the installation's", async () => {
    const admin = await makeUser({ role: "admin", organizationId });
    const statuses = [
      await callApi(
        "/staff:addStaff",
        { ...PERSON, role: "admin", username: "climber" },
        { as: lcAdmin },
      ),
      await callApi(
        "/staff:updateStaff",
        { ...PERSON, role: "admin", staff_id: lcAdmin.id },
        { as: lcAdmin },
      ),
      await callApi("/staff:resetStaffPassword", { staff_id: admin.id }, { as: lcAdmin }),
      await callApi("/staff:setToggles", { user_id: admin.id, home: false }, { as: lcAdmin }),
      await callApi(
        "/staff:updateStaff",
        { ...PERSON, role: "admin", staff_id: admin.id, archived: true },
        { as: admin },
      ),
    ].map(({ status }) => status);
    expect(statuses).toEqual([403, 403, 404, 404, 409]);
  });
});

it("turns a feature on within the role, and no further", async () => {
  const { id: user_id } = await makeUser({ organizationId });
  await send(lcAdmin, "/staff:setToggles", {
    user_id,
    my_position: true,
    honors_chart: false,
    home: true,
  });
  expect((await send(lcAdmin, "/staff:setToggles", { user_id, all_users: true })).message).toMatch(
    /cannot have/,
  );
  const { toggleOverrides } = await database().user.findUnique({ where: { id: user_id } });
  expect(toggleOverrides).toEqual({ myPosition: true, honorsChart: false });
});

it("refuses a school year on February 29 and a holiday that ends before it starts", async () => {
  const details = { name: "Oak", time_zone: "Asia/Shanghai", school_year_start: "2028-02-29" };
  expect((await send(lcAdmin, "/organization:saveDetails", details)).message).toMatch(/every year/);
  await send(lcAdmin, "/organization:saveDetails", { ...details, school_year_start: "2026-09-01" });
  expect(await database().organization.findUnique({ where: { id: organizationId } })).toMatchObject(
    { schoolYearStart: "09-01", timeZone: "Asia/Shanghai" },
  );
  const holiday = { name: "Break", first_day: "2026-12-22", last_day: "2026-12-21" };
  expect((await send(lcAdmin, "/organization:addHoliday", holiday)).message).toMatch(
    /after the last day/,
  );
});

it("shows an organisation's support information to its own users", async () => {
  await send(lcAdmin, "/organization:saveSupportInfo", {
    program_info: "Ours",
    zoom_url: "https://meet.example/1",
  });
  await send(lcAdmin, "/organization:saveReviewOutline", {
    title: "Commas",
    weekday: 0,
    time: "16:00",
    concepts: ["Lists"],
  });
  expect(
    (await send(lcAdmin, "/organization:saveSupportInfo", { zoom_url: "javascript:alert(1)" }))
      .is_success,
  ).toBe(false);
  const toggleOverrides = { support: true };
  const member = await makeUser({ organizationId, toggleOverrides });
  expect(await send(member, "/getSupportInfo:get_support_info", {})).toMatchObject({
    program_info: "Ours",
    review_schedule: [{ time: "16:00", sessions: { Monday: ["Commas"], Tuesday: [] } }],
  });
  expect(
    (
      await send(
        await makeUser({ toggleOverrides }),
        "/getSupportInfo:get_support_review_outline",
        {},
      )
    ).review_outline,
  ).toEqual({});
});

describe("an account manager", () => {
  let manager, learner, user_id;
  beforeEach(async () => {
    manager = await makeUser({ role: "accountManager", organizationId });
    learner = await makeUser({ organizationId, accountManagerId: manager.id });
    user_id = learner.id;
  });

  it.each([
    [
      "addFreeze",
      { freeze_start: "2026-10-14", freeze_end: "2026-10-14" },
      /frozen from 2026-10-14/,
    ],
    ["saveSubscription", { expire_ts: "2026-10-13" }, /expired on 2026-10-13/],
  ])("stops a learner's next request with %s", async (name, params, message) => {
    const token = await tokenFor(learner);
    await send(manager, `/learneraccount:${name}`, { user_id, ...params });
    expect(
      (await callApi("/userassignment:checkUserLearningInfo", {}, { token })).body.message,
    ).toMatch(message);
  });

  it("loses nothing to dates in the wrong order, and cannot hand a learner on", async () => {
    await send(manager, "/learneraccount:saveSubscription", {
      user_id,
      start_ts: "2026-09-01",
      pay_method: "automatic",
    });
    expect(
      (
        await send(manager, "/learneraccount:saveSubscription", {
          user_id,
          expire_ts: "2026-08-01",
        })
      ).is_success,
    ).toBe(false);
    expect(
      (
        await send(manager, "/learneraccount:saveSubscription", {
          user_id,
          account_manager_id: null,
        })
      ).is_success,
    ).toBe(false);
    expect(await database().user.findUnique({ where: { id: user_id } })).toMatchObject({
      subscriptionStart: "2026-09-01",
      subscriptionEnd: null,
      payMethod: "automatic",
      accountManagerId: manager.id,
    });
  });

  it("keeps one guardian for each address, and can withdraw consent", async () => {
    await send(manager, "/learneraccount:saveGuardian", {
      user_id,
      email: "Kin@home.example",
      consented: true,
    });
    await send(manager, "/learneraccount:saveGuardian", {
      user_id,
      email: "kin@home.example",
      consented: false,
    });
    expect(await database().guardian.findMany({ where: { learnerId: user_id } })).toMatchObject([
      { consentedAt: null },
    ]);
  });

  it("books an appointment in the learner's time zone", async () => {
    const booking = {
      user_id,
      category: "miniConference",
      time: "16:00",
      minutes: 30,
      course: "English",
      teacher: "Pat",
    };
    expect(
      (await send(manager, "/learneraccount:addAppointment", { ...booking, date: "2026-10-13" }))
        .message,
    ).toMatch(/has passed/);
    await send(manager, "/learneraccount:addAppointment", { ...booking, date: "2026-11-02" });
    const { startsAt } = await database().appointment.findFirst({ where: { learnerId: user_id } });
    expect(startsAt).toEqual(new Date("2026-11-03T00:00:00Z"));
  });
});

it("removes the demo, and offers a first admin when its admin was the only one", async () => {
  await database().user.deleteMany({ where: { role: "admin" } });
  const demo = await makeOrganization({ isDemo: true });
  const reply = await send(
    await makeUser({ role: "admin", organizationId: demo.id }),
    "/organization:removeDemo",
    {},
  );
  expect(reply.next_page).toMatch(/^\/firstAdmin\?token=/);
  expect(await database().user.count({ where: { organizationId: demo.id } })).toBe(0);
  expect(await database().user.count({ where: { organizationId } })).toBe(1);
});
