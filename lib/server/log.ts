import { pino, type Logger } from "pino";
import { describeError } from "./describe-error";
import { settings } from "./settings";

let logger: Logger | undefined;

/** JSON lines on standard error. Log ids, never a name or anything that a child typed. */
export function log(): Logger {
  logger ??= pino(
    { level: settings().logLevel, base: null, serializers: { err: describeError } },
    process.stderr,
  );
  return logger;
}
