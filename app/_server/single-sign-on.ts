import NextAuth, { type AuthOptions } from "next-auth";
import type { OAuthConfig } from "next-auth/providers/oauth";
import type { NextRequest } from "next/server";
import { log } from "@/lib/server/log";
import { getSecret } from "@/lib/server/secrets";
import { type Settings, settings } from "@/lib/server/settings";
import { type Claims, signInWithProvider } from "@/lib/server/sign-in/sign-in-with-provider";
import { signOut } from "@/lib/server/sign-in/sign-out";
import { tokenCookie } from "@/lib/server/sign-in/token";
import { systemContext } from "@/lib/server/system-context";

/** next-auth's `session` and `signout` would rewrite our cookie without knowing what it stands for. */
const ACTIONS = ["providers", "csrf", "signin", "callback", "error"];
const FAILED = "/login?reason=providerFailed";
/** Leads on to the landing page, by way of the expiry reminder when one is due. */
const ARRIVING = "/login?arriving=1";

type Route = { params: Promise<{ nextauth: string[] }> };

function provider(oidc: NonNullable<Settings["oidc"]>): OAuthConfig<Claims & { sub: string }> {
  // On a shared computer, the last child's session at the provider must not carry over unasked.
  const prompt = oidc.isGoogle ? "select_account" : "login";
  return {
    id: "oidc",
    name: oidc.name,
    type: "oauth",
    wellKnown: `${oidc.issuer.replace(/\/$/, "")}/.well-known/openid-configuration`,
    clientId: oidc.clientId,
    clientSecret: oidc.clientSecret,
    authorization: { params: { scope: "openid email", prompt } },
    idToken: true,
    checks: ["pkce", "state", "nonce"],
    userinfo: {
      // Google puts the address in the ID token; by the standard, it has to be asked for.
      async request({ client, tokens }) {
        const tokenSet = tokens as Exclude<Parameters<typeof client.userinfo>[0], string>;
        const claims = tokenSet.claims();
        return "email_verified" in claims ? claims : client.userinfo(tokenSet);
      },
    },
    profile: ({ sub }) => ({ id: sub }),
  };
}

/** next-auth talks to the provider; the sign-in that follows is the same as a password's. */
export async function handleSingleSignOn(request: NextRequest, route: Route): Promise<Response> {
  const { oidc, publicUrl } = settings();
  const [action = ""] = (await route.params).nextauth;
  if (!oidc || !ACTIONS.includes(action)) return new Response("Not found.", { status: 404 });
  // It reads its own address from nowhere else.
  process.env.NEXTAUTH_URL = publicUrl;

  const ctx = systemContext(request.headers);
  let token: string | undefined;
  const options: AuthOptions = {
    secret: await getSecret(ctx.db, "single-sign-on"),
    providers: [provider(oidc)],
    pages: { signIn: FAILED, error: FAILED },
    logger: {
      error: (code, cause) => log().warn({ code, cause: cause.message }, "Single sign-on failed"),
    },
    callbacks: {
      // Answering with an address ends the flow before next-auth issues a token of its own.
      async signIn({ profile }) {
        const result = await signInWithProvider(ctx, profile ?? {});
        if ("refused" in result) return `/login?reason=${result.refused}`;
        await signOut(ctx, request.headers);
        token = result.token;
        return ARRIVING;
      },
    },
  };
  const response: Response = await NextAuth(request, route, options);
  if (token) response.headers.append("set-cookie", tokenCookie(request.headers, token));
  return response;
}
