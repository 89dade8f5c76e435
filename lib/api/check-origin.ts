import { badRequest } from "@/lib/server/errors";
import { settings } from "@/lib/server/settings";

/**
 * Stops another site from writing with a visitor's cookie. A script sends no Origin, and has no
 * cookie but its own. Behind Next, only the Host header says which name the browser used.
 */
export function requireSameOrigin(headers: Headers): void {
  const origin = headers.get("origin");
  if (origin === null || origin === settings().publicUrl) return;
  if (URL.canParse(origin) && new URL(origin).host === headers.get("host")) return;
  // Not a 403, which would tell a user behind a badly set proxy that their role is at fault.
  throw badRequest(
    "The request's origin is another site. Behind a proxy, set PUBLIC_URL or pass on the Host header.",
  );
}
