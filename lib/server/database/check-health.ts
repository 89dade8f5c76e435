import type { SystemContext } from "../context";
import { log } from "../log";

export async function databaseAnswers({ db }: SystemContext): Promise<boolean> {
  try {
    await db.$queryRaw`SELECT 1`;
    return true;
  } catch (err) {
    log().error({ err }, "The database did not answer a health check");
    return false;
  }
}
