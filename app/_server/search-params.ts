import { type Query, readParam } from "@/lib/domain/query";

export interface PageProps {
  searchParams: Promise<Query>;
}

/** The `page` parameter, brought within range. */
export function readPage(query: Query, pageCount = 100_000): number {
  return Math.max(1, Math.min(pageCount, Math.trunc(Number(readParam(query, "page"))) || 1));
}
