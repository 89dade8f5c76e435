import type { Metadata } from "next";
import { redirect } from "next/navigation";
import type { ReactNode } from "react";
import { optionalPageContext, publicPageContext } from "@/app/_server/page-context";
import type { PageProps } from "@/app/_server/search-params";
import { LoginScreen } from "@/components/account/login-screen";
import { loginNotice } from "@/lib/domain/access/login-notices";
import { landingPage } from "@/lib/domain/access/routes";
import { settings } from "@/lib/server/settings";

export const metadata: Metadata = { title: "Login" };

export default async function LoginPage({ searchParams }: PageProps): Promise<ReactNode> {
  const signedIn = await optionalPageContext();
  if (signedIn) redirect(landingPage(signedIn.actor));

  const { now } = await publicPageContext();
  const { reason } = await searchParams;
  return (
    <LoginScreen
      year={now.getFullYear()}
      notice={loginNotice(reason)}
      provider={settings().oidc?.name}
    />
  );
}
