export type RefusalStatus = 400 | 401 | 403 | 404 | 405 | 409 | 413 | 429;

/** A request that will not be carried out. Its message is written for the person who made it. */
export class Refusal extends Error {
  override readonly name = "Refusal";

  constructor(
    readonly status: RefusalStatus,
    message: string,
    readonly retryAfterSeconds?: number,
  ) {
    super(message);
  }
}

/** Goes by name, because the command, the middleware and the pages each bundle their own class. */
export function isRefusal(error: unknown): error is Refusal {
  return error instanceof Error && error.name === "Refusal";
}

export function badRequest(message: string): Refusal {
  return new Refusal(400, message);
}

export function notSignedIn(message = "Please sign in."): Refusal {
  return new Refusal(401, message);
}

export function forbidden(message = "Your account is not allowed to do this."): Refusal {
  return new Refusal(403, message);
}

/** Also the answer for anything outside the actor's scope. Takes a noun: `notFound("Skill")`. */
export function notFound(thing: string): Refusal {
  return new Refusal(404, `${thing} not found.`);
}

export function conflict(message: string): Refusal {
  return new Refusal(409, message);
}

/** Something the operator can mend. The command prints its message as one line, with no stack. */
export class SetupError extends Error {
  override readonly name = "SetupError";
}

/** For an update or a delete whose `where` carries the scope. */
export async function requireOne(thing: string, write: Promise<{ count: number }>): Promise<void> {
  if ((await write).count === 0) throw notFound(thing);
}
