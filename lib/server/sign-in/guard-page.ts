import { canOpen, landingPage, routeAccess } from "@/lib/domain/access/routes";
import type { SystemContext } from "../context";
import { settings } from "../settings";
import { tryAuthenticate } from "./authenticate";
import { handOver } from "./hand-over";
import { readToken } from "./token";

export interface Diversion {
  to: string;
  /** The browser holds a token that is no good any more. */
  clearToken?: boolean;
}

/** Where to send a request for a page instead, or null to let it through with these `headers`. */
export async function guardPage(
  ctx: SystemContext,
  url: URL,
  headers: Headers,
): Promise<Diversion | null> {
  const { pathname, searchParams } = url;
  // A token in an address ends up in histories and logs, so it is dropped unread.
  if (pathname === "/home" && searchParams.has("token")) return { to: "/home" };
  if (routeAccess(pathname) === "public") return null;
  if (!readToken(headers)) return { to: "/login" };

  const signedIn = await tryAuthenticate(ctx, headers);
  if (!signedIn) return { to: "/", clearToken: true };
  if (canOpen(signedIn.actor, pathname, settings().region)) {
    handOver(signedIn, headers);
    return null;
  }

  const landing = landingPage(signedIn.actor);
  return { to: pathname === "/home" && landing !== "/home" ? landing : "/unAuth" };
}
