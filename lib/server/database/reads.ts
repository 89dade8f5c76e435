// Queries that can share one round trip, because each yields a single JSON value.
import type { Db } from "../context";
import { log } from "../log";
import { Prisma } from "./generated/client";
import { selectJson } from "./run-sql";

export interface Read<T> {
  sql: Prisma.Sql;
  parse: (json: never) => T;
}

export function jsonList(query: Prisma.Sql): Prisma.Sql {
  return Prisma.sql`(SELECT coalesce(json_agg(r), '[]') FROM (${query}) r)`;
}

export function readRows<Row, T>(query: Prisma.Sql, parse: (rows: Row[]) => T): Read<T> {
  return { sql: jsonList(query), parse };
}

function select(db: Db, reads: Read<unknown>[]): Promise<never[]> {
  return selectJson(db, Prisma.sql`json_build_array(${Prisma.join(reads.map(({ sql }) => sql))})`);
}

export async function runRead<T>(db: Db, read: Read<T>): Promise<T> {
  return read.parse((await select(db, [read]))[0]!);
}

type Reads = Record<string, Read<unknown> | null>;
type Results<R extends Reads> = {
  [Name in keyof R]: ReturnType<NonNullable<R[Name]>["parse"]> | "failed" | null;
};

/** One round trip for all. Should that fail, each is tried alone, so that only the faulty are lost. */
export async function runReads<R extends Reads>(db: Db, reads: R): Promise<Results<R>> {
  const wanted = Object.values(reads).filter((read) => read !== null);
  const together = await select(db, wanted).catch(() => null);
  const results: Record<string, unknown> = {};
  for (const [name, read] of Object.entries(reads)) {
    try {
      results[name] =
        read && (together ? read.parse(together[wanted.indexOf(read)]!) : await runRead(db, read));
    } catch (error) {
      log().error({ err: error, read: name }, "A read failed");
      results[name] = "failed";
    }
  }
  return results as Results<R>;
}
