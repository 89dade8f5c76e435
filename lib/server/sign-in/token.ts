import { LRUCache } from "lru-cache";
import { decode, encode } from "next-auth/jwt";
import { SIGN_IN_LIFETIME_MS } from "@/lib/domain/access/sign-in-limits";
import type { Db } from "../context";
import { readCookie } from "../cookies";
import { getSecret } from "../secrets";
import { settings } from "../settings";

const SECRET_NAME = "sign-in";

// Decrypting costs more than marking an answer. Whether a sign-in still holds is up to its row.
const decoded = new LRUCache<string, string>({ max: 10_000 });

// next-auth's own names.
export const SIGN_IN_COOKIE = "next-auth.session-token";
const SECURE_COOKIE = `__Secure-${SIGN_IN_COOKIE}`;

/** next-auth cannot revoke its token, so ours holds nothing but the id of a row that can be. */
export async function encodeToken(db: Db, signInId: string): Promise<string> {
  const secret = await getSecret(db, SECRET_NAME);
  return encode({ token: { signInId }, secret, maxAge: SIGN_IN_LIFETIME_MS / 1000 });
}

/** The id of the sign-in, or null for a token that this installation did not make. */
export async function decodeToken(db: Db, token: string): Promise<string | null> {
  const known = decoded.get(token);
  if (known) return known;
  const secret = await getSecret(db, SECRET_NAME);
  const claims = await decode({ token, secret }).catch(() => null);
  if (typeof claims?.signInId !== "string") return null;
  decoded.set(token, claims.signInId);
  return claims.signInId;
}

/** A script sends a header; a browser sends the cookie. */
export function readToken(headers: Headers): string | undefined {
  return headers.get("x-access-token") || readCookie(headers, cookieName(headers)) || undefined;
}

/**
 * The Set-Cookie value that stores a token, or clears it. It has no lifetime of its own, so closing
 * the browser on a shared computer signs out.
 */
export function tokenCookie(requestHeaders: Headers, token: string | null): string {
  const name = cookieName(requestHeaders);
  return [
    `${name}=${token ?? ""}; Path=/; HttpOnly; SameSite=Lax`,
    ...(name === SECURE_COOKIE ? ["Secure"] : []),
    ...(token === null ? ["Max-Age=0"] : []),
  ].join("; ");
}

function cookieName(headers: Headers): string {
  const overTls =
    settings().publicUrl?.startsWith("https:") || headers.get("x-forwarded-proto") === "https";
  return overTls ? SECURE_COOKIE : SIGN_IN_COOKIE;
}
