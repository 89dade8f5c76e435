import type { Actor } from "@/lib/domain/access/actor";
import type { Prisma } from "./database/generated/client";

export type { Actor };

/** The client or an open transaction. Use `inTransaction` to be sure of the latter. */
export type Db = Prisma.TransactionClient;

/** What a use case gets when nobody is signed in: jobs, commands and sign-in itself. */
export interface SystemContext {
  db: Db;
  now: Date;
  /** In [0, 1), and seeded in tests. Never for ids, tokens or passwords. */
  random: () => number;
}

export interface Context extends SystemContext {
  actor: Actor;
}
