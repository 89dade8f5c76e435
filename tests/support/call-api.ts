import type { CallName, CallParams, CallReply } from "@/lib/api/call-types";
import { createDispatcher } from "@/lib/api/dispatch";
import { encodeCall } from "@/lib/api/encode-call";
import { calls } from "@/lib/api/table";
import type { Actor } from "@/lib/server/context";
import { issueToken } from "@/lib/server/sign-in/sign-in";
import { makeSystemContext, NOW } from "./factories";

export const HOST = "wordgrove.test";

const dispatch = createDispatcher(calls);

interface Options {
  /** Signs this user in afresh for the call. To follow one sign-in over time, pass its `token`. */
  as?: Actor;
  token?: string;
  now?: Date;
  random?: () => number;
  headers?: Record<string, string>;
}

export function tokenFor(user: Actor, now = NOW): Promise<string> {
  return issueToken(makeSystemContext({ now }), user.id);
}

/** Makes a call as a browser would, through the real dispatcher. */
export async function callApi<Name extends CallName>(
  name: Name,
  params: CallParams<Name>,
  { as, now = NOW, random = Math.random, ...options }: Options = {},
) {
  const { method, url, body } = encodeCall(name, params as object);
  const token = options.token ?? (as && (await tokenFor(as, now)));
  const headers = { host: HOST, ...(token && { "x-access-token": token }), ...options.headers };
  const request = new Request(`http://${HOST}${url}`, { method, body, headers });
  const response = await dispatch(request, makeSystemContext({ now, random }));
  return {
    status: response.status,
    headers: response.headers,
    body: (await response.json()) as CallReply<Name> & { message?: string },
  };
}
