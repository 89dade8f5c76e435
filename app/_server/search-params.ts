import type { Query } from "@/lib/domain/practice/read-address";

export interface PageProps {
  searchParams: Promise<Query>;
}

/** A parameter's first value; an empty one counts as missing. */
export function readParam(query: Query, name: string): string | undefined {
  return [query[name]].flat()[0] || undefined;
}

/** The `page` parameter, brought within range. */
export function readPage(query: Query, pageCount = 100_000): number {
  return Math.max(1, Math.min(pageCount, Math.trunc(Number(readParam(query, "page"))) || 1));
}
