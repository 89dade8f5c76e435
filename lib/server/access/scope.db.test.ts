import { expect, test } from "vitest";
import { TEACHER_ROLES } from "@/lib/domain/access/roles";
import { callApi } from "@/tests/support/call-api";
import { makeClass, makeContext, makeOrganization, makeUser, NOW } from "@/tests/support/factories";
import type { Actor } from "../context";
import { database } from "../database/client";
import { requireLearner } from "./scope";

async function sees(actor: Actor, ...targets: Actor[]): Promise<boolean[]> {
  const lookUps = targets.map(({ id }) => requireLearner(makeContext(actor), id));
  return (await Promise.allSettled(lookUps)).map(({ status }) => status === "fulfilled");
}

async function makeSchool() {
  const { id: organizationId } = await makeOrganization();
  const [ann, bob] = [await makeUser({ organizationId }), await makeUser({ organizationId })];
  return { organizationId, ann, bob, outsider: await makeUser() };
}

test("a learner sees only themselves", async () => {
  const { ann, bob, outsider } = await makeSchool();
  expect(await sees(ann, ann, bob, outsider)).toEqual([true, false, false]);
});

test.each(TEACHER_ROLES)("a %s sees their class until it is archived", async (role) => {
  const { organizationId, ann, bob, outsider } = await makeSchool();
  const teacher = await makeUser({ organizationId, role });
  const { id } = await makeClass(teacher, [ann]);
  await makeClass(await makeUser({ organizationId, role }), [bob]);
  expect(await sees(teacher, ann, bob, outsider)).toEqual([true, false, false]);

  await database().class.update({ where: { id }, data: { archivedAt: NOW } });
  expect(await sees(teacher, ann)).toEqual([false]);
});

test("an account manager sees their own learners", async () => {
  const { organizationId, bob } = await makeSchool();
  const manager = await makeUser({ organizationId, role: "accountManager" });
  const client = await makeUser({ organizationId, accountManagerId: manager.id });
  expect(await sees(manager, client, bob)).toEqual([true, false]);
});

test("an lcadmin sees the organisation's learners, and an admin everyone's", async () => {
  const { organizationId, ann, outsider } = await makeSchool();
  const lcAdmin = await makeUser({ organizationId, role: "lcAdmin" });
  const admin = await makeUser({ organizationId, role: "admin" });
  expect(await sees(lcAdmin, ann, outsider, admin)).toEqual([true, false, false]);
  expect(await sees(admin, ann, outsider, lcAdmin)).toEqual([true, true, false]);
});

test("out of scope looks the same as not existing", async () => {
  const { ann, bob } = await makeSchool();
  const ask = async (user_id?: string) => {
    const reply = await callApi("/userassignment:checkUserLearningInfo", { user_id }, { as: ann });
    return { status: reply.status, body: reply.body };
  };
  expect((await ask()).body).toEqual({ is_success: true, user_learning_info_is_valid: true });
  expect((await ask(bob.id)).status).toBe(404);
  expect(await ask(bob.id)).toEqual(await ask("nobody"));
});
