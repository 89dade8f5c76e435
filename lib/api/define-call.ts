import type { z } from "zod";
import type { Access } from "@/lib/domain/access/rule";
import type { SystemContext } from "@/lib/server/context";
import type { Read } from "@/lib/server/database/reads";
import type { SignedInContext } from "@/lib/server/sign-in/authenticate";

export type Method = "GET" | "POST";

/** The HTTP around a call, for the few that need it. */
export interface Exchange {
  request: Request;
  /** Added to the response. */
  headers: Headers;
}

export interface Call<
  M extends Method = Method,
  P extends string = string,
  F extends string | undefined = string | undefined,
  A extends Access = Access,
  Params extends z.ZodType = z.ZodType,
  Reply extends z.ZodType = z.ZodType,
  Ahead = unknown,
> {
  method: M;
  /** Under the API's base. Each `{name}` segment arrives as a string in `params`. */
  path: P;
  /** Set when the body is `{"function": …, "params": …}`; otherwise the body is the params. */
  function?: F;
  /** Also answers a body that names no function. */
  isDefault?: boolean;
  summary: string;
  access: A;
  /** Keeps a POST that the browser makes by itself from counting as the user's activity. */
  passive?: boolean;
  /** 64 KiB unless set. */
  maxBodyBytes?: number;
  params: Params;
  /** Applied to what `run` returns, so a field that it does not list never leaves the server. */
  response: Reply;
  /** What `run` needs first. It is fetched with the sign-in, before any check: `run` must still check its scope. */
  readAhead?(params: z.output<Params>): Read<Ahead>;
  run(
    ctx: A extends "public" ? SystemContext : SignedInContext,
    params: z.output<Params>,
    exchange: Exchange,
    ahead: Ahead,
  ): Promise<z.input<Reply> | Response> | z.input<Reply> | Response;
}

/** Keeps a call's literal types, from which the browser's `call` gets its own. */
export function defineCall<
  const M extends Method,
  const P extends `/${string}`,
  A extends Access,
  Params extends z.ZodType,
  Reply extends z.ZodType,
  const F extends string | undefined = undefined,
  Ahead = undefined,
>(call: Call<M, P, F, A, Params, Reply, Ahead>): NoInfer<Call<M, P, F, A, Params, Reply, Ahead>> {
  return call;
}
