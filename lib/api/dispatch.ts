import type { z } from "zod";
import { requireAccess } from "@/lib/server/access/require-access";
import type { SystemContext } from "@/lib/server/context";
import { badRequest, isRefusal } from "@/lib/server/errors";
import { log } from "@/lib/server/log";
import { noteActivity } from "@/lib/server/sign-in/activity";
import { authenticateWith } from "@/lib/server/sign-in/authenticate";
import { requireSameOrigin } from "./check-origin";
import type { Call, Exchange } from "./define-call";
import { errorReply } from "./error-reply";
import { createRateLimit } from "./rate-limit";
import { parseBody, readBytes, requireObject, requireStorable, tooLarge } from "./read-body";
import { createRouter } from "./router";

const DEFAULT_MAX_BODY_BYTES = 64 * 1024;
const MAX_FAULTS_NAMED = 3;

const countCall = createRateLimit();

export type Dispatcher = (request: Request, ctx: SystemContext) => Promise<Response>;

interface Invocation {
  call: Call;
  params: Record<string, unknown>;
}

/** Turns a table of calls into one handler, which answers every request and never throws. */
export function createDispatcher(calls: readonly Call[]): Dispatcher {
  const route = createRouter(calls);

  return async (request, ctx) => {
    const exchange: Exchange = { request, headers: new Headers({ "cache-control": "no-store" }) };
    let invocation: Invocation | undefined;
    let response: Response;
    try {
      const match = route(request.method, new URL(request.url).pathname);
      invocation = await readInvocation(request, match.calls);
      const params = { ...invocation.params, ...match.pathParams };
      response = await invoke(ctx, { call: invocation.call, params }, exchange);
    } catch (error) {
      response = explain(error, invocation?.call);
    }
    for (const [name, value] of exchange.headers) {
      if (name === "set-cookie" || !response.headers.has(name))
        response.headers.append(name, value);
    }
    return response;
  };
}

async function readInvocation(request: Request, candidates: Call[]): Promise<Invocation> {
  const [first] = candidates as [Call];
  if (request.method === "GET") {
    return { call: first, params: Object.fromEntries(new URL(request.url).searchParams) };
  }

  requireSameOrigin(request.headers);
  const limitOf = (call: Call): number => call.maxBodyBytes ?? DEFAULT_MAX_BODY_BYTES;
  const bytes = await readBytes(request, Math.max(...candidates.map(limitOf)));
  const body = parseBody(bytes);
  if (!first.function) return { call: first, params: body };

  const named = body.function !== undefined;
  const call = candidates.find((each) =>
    named ? each.function === body.function : each.isDefault,
  );
  if (!call) {
    const names = candidates.map((candidate) => candidate.function).join(", ");
    throw badRequest(`"function" must be one of: ${names}.`);
  }
  if (bytes.length > limitOf(call)) throw tooLarge(limitOf(call));
  return { call, params: requireObject(body.params ?? (named ? {} : body), '"params"') };
}

async function invoke(
  system: SystemContext,
  { call, params }: Invocation,
  exchange: Exchange,
): Promise<Response> {
  const parsed = parseParams(call, params);
  const ahead = "data" in parsed ? call.readAhead?.(parsed.data) : undefined;
  const [signedIn, readAhead] =
    call.access === "public" ? [] : await authenticateWith(system, exchange.request.headers, ahead);
  if (signedIn && call.access !== "public") {
    countCall(signedIn.signIn.id, system.now);
    requireAccess(signedIn.actor, call.access);
  }
  // Only now, so that a caller who may not make the call learns nothing of its parameters.
  if ("fault" in parsed) throw parsed.fault;

  // A GET may be a prefetch, which says nothing about whether anyone is there.
  if (signedIn && call.method === "POST" && !call.passive) await noteActivity(signedIn);

  const result = await call.run(signedIn ?? system, parsed.data, exchange, readAhead);
  return result instanceof Response ? result : Response.json(call.response.parse(result));
}

function parseParams(call: Call, params: unknown): { data: unknown } | { fault: unknown } {
  try {
    requireStorable(params);
    const parsed = call.params.safeParse(params, { error: nameMissingValue });
    return parsed.success
      ? { data: parsed.data }
      : { fault: badRequest(describeFaults(parsed.error)) };
  } catch (fault) {
    return { fault };
  }
}

function nameMissingValue(issue: { input?: unknown }): string | undefined {
  return issue.input === undefined ? "Required" : undefined;
}

function describeFaults({ issues }: z.ZodError): string {
  return issues
    .slice(0, MAX_FAULTS_NAMED)
    .map(({ path, message }) => (path.length > 0 ? `${path.join(".")}: ${message}` : message))
    .join("; ");
}

function explain(error: unknown, call: Call | undefined): Response {
  if (!isRefusal(error)) {
    log().error({ err: error, path: call?.path, function: call?.function }, "A call failed");
    return errorReply(500, "Something went wrong, Try again later");
  }
  const response = errorReply(error.status, error.message);
  if (error.retryAfterSeconds) response.headers.set("retry-after", `${error.retryAfterSeconds}`);
  return response;
}
