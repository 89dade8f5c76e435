// A database's error quotes the row or the arguments that it refused, which may be a child's.
const DATABASE_ERROR = /^(PrismaClient|DriverAdapterError)/;
const MOST_CAUSES = 3;

export interface LoggedError {
  type: string;
  message?: string;
  code?: unknown;
  model?: unknown;
  sqlState?: unknown;
  stack?: string;
  cause?: LoggedError;
}

interface Details extends Error {
  code?: unknown;
  /** Set by the PostgreSQL driver. */
  severity?: unknown;
  meta?: { modelName?: unknown; driverAdapterError?: { cause?: { originalCode?: unknown } } };
}

/** What the log may hold of an error: its kind, codes and place, and no field that could be data. */
export function describeError(thrown: unknown, depth = 0): LoggedError {
  if (!(thrown instanceof Error)) return { type: typeof thrown };
  const { name, message, stack = "", cause, code, severity, meta }: Details = thrown;
  const fromDatabase = DATABASE_ERROR.test(name) || severity !== undefined;
  const frames = stack
    .replace(message, "")
    .split("\n")
    .filter((line) => /^\s+at /.test(line));
  return {
    type: name,
    message: fromDatabase ? undefined : message,
    code,
    model: meta?.modelName,
    sqlState: meta?.driverAdapterError?.cause?.originalCode,
    stack: frames.join("\n"),
    cause:
      cause && !fromDatabase && depth < MOST_CAUSES ? describeError(cause, depth + 1) : undefined,
  };
}
