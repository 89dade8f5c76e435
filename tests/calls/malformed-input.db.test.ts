import fc from "fast-check";
import { beforeAll, expect, it } from "vitest";
import { z } from "zod";
import { calls } from "@/lib/api/table";
import { database } from "@/lib/server/database/client";
import { listTables } from "@/lib/server/database/raw-sql";
import { RULES } from "./rules";
import { makeWorld, nameOf, send, thenUndo } from "./world";

const AWKWARD = [
  ...[
    null,
    true,
    -1,
    0,
    0.5,
    13,
    2 ** 31,
    1e308,
    [],
    [null],
    [[]],
    {},
    { id: {} },
    { constructor: 1 },
  ],
  ...[
    "",
    " ",
    "0",
    "\0",
    "\ud800",
    "%",
    "..",
    "'; --",
    "<b>",
    "=1+1",
    "__proto__",
    "x".repeat(3000),
  ],
  ...["0000-01-01", "9999-12-31", "2026-02-30", "9999-12-31T23:59:59Z", "24:00", "ae.voc"],
];
const anyValue = fc.oneof(
  { weight: 5, arbitrary: fc.constantFrom(...AWKWARD) },
  fc.jsonValue({ maxDepth: 2 }),
);

let world, digestSql;
beforeAll(async () => {
  world = await makeWorld();
  // A failed sign-in is counted, which is the one write that a refusal is meant to make.
  const tables = (await listTables((text) => database().$queryRawUnsafe(text))).filter(
    (table) => table !== '"SignInThrottle"',
  );
  const rows = tables.map((table) => `SELECT xmin::text || ctid::text AS version FROM ${table}`);
  digestSql = `SELECT md5(string_agg(version, '' ORDER BY version)) FROM (${rows.join(" UNION ALL ")}) every_row`;
});

it.each(calls.map((call) => [nameOf(call), call]))(
  "%s never fails or half writes on bad input",
  async (name, call) => {
    const { roles, selfOnly } = RULES.get(name);
    const user = selfOnly || !roles?.includes("admin") ? world.learner : world.staff.at(-1);
    const valid = world.paramsFor(call);
    const { properties = {} } = z.toJSONSchema(call.params, {
      io: "input",
      unrepresentable: "any",
    });
    const fields = fc.constantFrom("unknown", ...Object.keys(properties));
    const before = await database().$queryRawUnsafe(digestSql);

    const survives = (params, rawBody?) =>
      thenUndo(async (db) => {
        const { status, text } = await send(db, call, params, user, rawBody);
        expect(status, text).toBeLessThan(500);
        if (status < 400) return;
        expect(JSON.parse(text)).toMatchObject({
          is_success: false,
          message: expect.stringMatching(/\w/),
        });
        expect(await db.$queryRawUnsafe(digestSql)).toEqual(before);
      });

    if (call.method === "POST") {
      for (const body of ['{"function":', "[]", '{"params": 1}']) await survives(valid, body);
    }
    await fc.assert(
      fc.asyncProperty(fields, anyValue, (field, value) => {
        // An address holds only text, and no client can put half a character in one.
        const inAddress = call.method === "GET" || call.path.includes(`{${field}}`);
        return survives({
          ...valid,
          [field]: inAddress
            ? typeof value === "string"
              ? value.toWellFormed()
              : JSON.stringify(value)
            : value,
        });
      }),
      {
        seed: Number(process.env.FUZZ_SEED ?? 20),
        numRuns: 3 + 3 * Math.min(6, Object.keys(properties).length),
        endOnFailure: true,
      },
    );
  },
);
