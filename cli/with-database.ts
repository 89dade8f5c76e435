import type { SystemContext } from "@/lib/server/context";
import { shareDatabase } from "@/lib/server/database/client";
import { openDatabase } from "@/lib/server/database/open";
import { settings } from "@/lib/server/settings";
import { systemContext } from "@/lib/server/system-context";

/** Runs a command's work on the configured database, whether or not the server is running. */
export async function withDatabase<T>(work: (ctx: SystemContext) => Promise<T>): Promise<T> {
  const database = await openDatabase(settings(), "command");
  shareDatabase(database);
  try {
    return await work(systemContext());
  } finally {
    await database.close();
  }
}
