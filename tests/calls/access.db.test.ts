import { beforeAll, expect, it } from "vitest";
import { calls } from "@/lib/api/table";
import { RULES } from "./rules";
import { makeWorld, nameOf, send, TARGETS, thenUndo } from "./world";

/** Allowed, but not in the state that the school is in. */
const CONFLICTS = [
  "/afficiency",
  "/userpractice:showSolution",
  "/userassignment:createExtraAssignment",
];
/** Staff may do it again; a learner who is set up may not. */
const SETUP = "/userassignment:upsertUserLearningInfo";

let world;
beforeAll(async () => {
  world = await makeWorld();
});

it("has a rule for every call, and no other", () => {
  expect(calls.map(nameOf).sort()).toEqual([...RULES.keys()].sort());
});

it.each(calls.map((call) => [nameOf(call), call]))(
  "%s is open only within its rule",
  async (name, call) => {
    const { roles, selfOnly } = RULES.get(name);
    if (!roles) return expect(call.access).toBe("public");
    const params = world.paramsFor(call);
    const namesTarget = Object.keys(params).some((key) => TARGETS.test(key));
    const attempt = (user) => thenUndo((db) => send(db, call, params, user));
    const allowed = CONFLICTS.includes(name) ? 409 : 200;
    const faults = [];
    const check = async (who, user, expected) => {
      const { status, text } = await attempt(user);
      if (![expected].flat().includes(status))
        faults.push(`${who}: ${status} ${text.slice(0, 120)}`);
      return text;
    };

    await check("signed out", undefined, 401);
    for (const user of [world.learner, ...world.staff]) {
      const ownAnswer = name === SETUP ? 409 : allowed;
      const expected = user === world.learner ? ownAnswer : selfOnly ? 404 : allowed;
      await check(`${user.role} in scope`, user, roles.includes(user.role) ? expected : 403);
    }
    for (const user of world.outsiders) {
      // Making a class names only the school, which its own staff may do.
      const ownSchool = name === "/classes:createClass" && user.role !== "lcAdmin";
      const text = await check(
        `${user.role} out of scope`,
        user,
        !roles.includes(user.role) ? 403 : namesTarget && !ownSchool ? 404 : [allowed, 404],
      );
      if (text.includes("Quillfeather") || text.includes(world.learner.id))
        faults.push(`${user.role} saw the learner`);
    }
    expect(faults).toEqual([]);
  },
);
