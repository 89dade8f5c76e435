// The middleware's check of a sign-in, passed on to the page of the same request.
import { randomUUID } from "node:crypto";
import { LRUCache } from "lru-cache";
import type { SignedInContext } from "./authenticate";

/** Set on the request only, so no browser ever learns a ticket. */
const TICKET_HEADER = "x-wordgrove-ticket";

// The middleware and the pages are bundled apart. A ticket that no page takes soon lapses.
const shared = globalThis as { wordgroveTickets?: LRUCache<string, SignedInContext> };
const tickets = (shared.wordgroveTickets ??= new LRUCache({ max: 1000, ttl: 10_000 }));

export function handOver(signedIn: SignedInContext, requestHeaders: Headers): void {
  const ticket = randomUUID();
  tickets.set(ticket, signedIn);
  requestHeaders.set(TICKET_HEADER, ticket);
}

/** Works once. Without it, the page checks for itself. */
export function takeOver(requestHeaders: Headers): SignedInContext | undefined {
  const ticket = requestHeaders.get(TICKET_HEADER) ?? "";
  const signedIn = tickets.get(ticket);
  tickets.delete(ticket);
  return signedIn;
}
