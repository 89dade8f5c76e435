export type Query = Record<string, string | string[] | undefined>;

/** A parameter's first value; an empty one counts as missing. */
export function readParam(query: Query, name: string): string | undefined {
  return [query[name]].flat()[0] || undefined;
}

export function readId(value: unknown): string | undefined {
  return typeof value === "string" && /^[\w-]{1,64}$/.test(value) ? value : undefined;
}
