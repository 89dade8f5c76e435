import { once } from "node:events";
import { createServer, type Server } from "node:http";
import type { AddressInfo } from "node:net";
import Provider from "oidc-provider";

async function listen(server: Server): Promise<number> {
  await once(server.listen(0, "127.0.0.1"), "listening");
  return (server.address() as AddressInfo).port;
}

/** The provider must know the site's address before the site starts. */
export async function freePort(): Promise<number> {
  const probe = createServer();
  const port = await listen(probe);
  await once(probe.close(), "close");
  return port;
}

/**
 * A real OpenID Connect provider on loopback. Its login page takes any e-mail address, and calls it
 * verified unless it starts with "unverified".
 */
export async function startIdentityProvider(siteUrl: string) {
  const server = createServer();
  const issuer = `http://127.0.0.1:${await listen(server)}`;
  const client = { client_id: "wordgrove", client_secret: "a secret for the test" };
  const provider = new Provider(issuer, {
    clients: [{ ...client, redirect_uris: [`${siteUrl}/api/auth/callback/oidc`] }],
    claims: { email: ["email", "email_verified"] },
    cookies: { keys: ["a key for the test"] },
    ttl: { Interaction: 600, Grant: 600, Session: 600, AccessToken: 600, IdToken: 600 },
    features: { devInteractions: { enabled: false } },
    findAccount: (_, email) => ({
      accountId: email,
      claims: () => ({ sub: email, email, email_verified: !email.startsWith("unverified") }),
    }),
  });
  const handle = provider.callback();

  server.on("request", async (request, response) => {
    const { pathname, searchParams } = new URL(request.url!, issuer);
    if (pathname === "/favicon.ico") return response.end();
    if (!pathname.startsWith("/interaction/")) return handle(request, response);
    const accountId = searchParams.get("email");
    if (!accountId) {
      response.setHeader("content-type", "text/html");
      return response.end('<form><input name="email" aria-label="Address"></form>');
    }
    const grant = new provider.Grant({ accountId, clientId: client.client_id });
    grant.addOIDCScope("openid email");
    const result = { login: { accountId }, consent: { grantId: await grant.save() } };
    await provider.interactionFinished(request, response, result);
  });

  return {
    settings: {
      OIDC_ISSUER: issuer,
      OIDC_CLIENT_ID: client.client_id,
      OIDC_CLIENT_SECRET: client.client_secret,
      OIDC_NAME: "Test ID",
    },
    stop: () => void server.close().closeAllConnections(),
  };
}
