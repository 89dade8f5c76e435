import { randomBytes } from "node:crypto";
import { NextResponse, type NextRequest } from "next/server";
import { contentSecurityPolicy } from "@/lib/server/content-security-policy";
import { guardPage } from "@/lib/server/sign-in/guard-page";
import { tokenCookie } from "@/lib/server/sign-in/token";
import { systemContext } from "@/lib/server/system-context";

export const config = {
  runtime: "nodejs",
  // Pages only. Calls and media check for themselves, and the middleware would cut their bodies short.
  matcher: ["/((?!_next/|__nextjs|api/|english/|datastore/|math-api/|media/|.*\\.\\w+$).*)"],
};

export async function middleware(request: NextRequest): Promise<NextResponse> {
  const headers = new Headers(request.headers);
  const diversion = await guardPage(systemContext(headers), request.nextUrl, headers);
  if (diversion) {
    // Next sends a redirect within its own origin as a relative one, so it holds behind any host name.
    const response = NextResponse.redirect(new URL(diversion.to, request.url));
    response.headers.set("cache-control", "no-store");
    if (diversion.clearToken)
      response.headers.set("set-cookie", tokenCookie(request.headers, null));
    return response;
  }

  const nonce = randomBytes(16).toString("base64");
  const policy = contentSecurityPolicy(nonce, process.env.NODE_ENV === "development");
  // Next finds the nonce for its own scripts in the request's copy of the header.
  headers.set("content-security-policy", policy);
  const response = NextResponse.next({ request: { headers } });
  response.headers.set("content-security-policy", policy);
  return response;
}
