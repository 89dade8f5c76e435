import type { z } from "zod";
import type { calls } from "./table";

type TableEntry = (typeof calls)[number];

type NameOf<C extends TableEntry> = C["method"] extends "GET"
  ? `GET ${C["path"]}`
  : [NonNullable<C["function"]>] extends [never]
    ? C["path"]
    : `${C["path"]}:${NonNullable<C["function"]>}`;

type CallsByName = { [C in TableEntry as NameOf<C>]: C };

/** `"/userauth:login"` for a function, `"/path"` for a bare POST, `"GET /path/{id}"` for a GET. */
export type CallName = keyof CallsByName;
export type CallParams<Name extends CallName> = z.input<CallsByName[Name]["params"]>;
export type CallReply<Name extends CallName> = z.output<CallsByName[Name]["response"]>;
