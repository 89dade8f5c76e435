import { expect, test, vi } from "vitest";
import { makeUser } from "@/tests/support/factories";
import { database, sharedDatabase } from "./database/client";
import { log } from "./log";

const NAME = "Quillfeather";

function logged(err: unknown): string {
  const write = vi.spyOn(process.stderr, "write").mockReturnValue(true);
  log().error({ err }, "It failed");
  const line = String(write.mock.calls[0]?.[0]);
  write.mockRestore();
  return line;
}

async function update(data: object): Promise<unknown> {
  const { id } = await makeUser({ lastName: NAME });
  return database().user.update({ where: { id }, data });
}

test.each([
  ["a wrong argument", () => update({ firstName: NAME, schoolGrade: NAME }), "ValidationError"],
  ["a raw query", () => database().$queryRaw`SELECT ${NAME}::text::int`, "22P02"],
  ["the driver", () => sharedDatabase().pool.query("SELECT $1::text::int", [NAME]), "22P02"],
  [
    "a refused row",
    async () => {
      const { id } = await makeUser({ lastName: NAME });
      await database().$executeRaw`UPDATE "User" SET "firstName" = NULL WHERE "id" = ${id}`;
    },
    "23502",
  ],
])("a failure of %s is logged by kind, without its values", async (_name, fail, kind) => {
  const error = await fail().catch((thrown: unknown) => thrown);
  for (const line of [logged(error), logged(new Error("Wrapped", { cause: error }))]) {
    expect(line).toContain(kind);
    expect(line).not.toContain(NAME);
  }
});

test("any other error keeps its message and place, but not what was attached to it", () => {
  const { err } = JSON.parse(logged(Object.assign(new RangeError("Too far"), { input: NAME })));
  expect(err).toEqual({
    type: "RangeError",
    message: "Too far",
    stack: expect.stringContaining("log.db.test.ts"),
  });
});
