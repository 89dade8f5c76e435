import type { Metadata } from "next";
import { redirect } from "next/navigation";
import type { ReactNode } from "react";
import { optionalPageContext, publicPageContext } from "@/app/_server/page-context";
import type { PageProps } from "@/app/_server/search-params";
import { ArrivalReminder } from "@/components/account/arrival-reminder";
import { LoginScreen } from "@/components/account/login-screen";
import { toArrival } from "@/lib/api/schemas/arrival";
import { loginNotice } from "@/lib/domain/access/login-notices";
import { settings } from "@/lib/server/settings";

export const metadata: Metadata = { title: "Login" };

export default async function LoginPage({ searchParams }: PageProps): Promise<ReactNode> {
  const { reason, arriving } = await searchParams;
  const signedIn = await optionalPageContext();
  if (signedIn) {
    const arrival = toArrival(signedIn.actor, signedIn.now);
    if (arriving && arrival.expiry_reminder) return <ArrivalReminder arrival={arrival} />;
    redirect(arrival.landing_page);
  }

  const { now } = await publicPageContext();
  return (
    <LoginScreen
      year={now.getFullYear()}
      notice={loginNotice(reason)}
      provider={settings().oidc?.name}
    />
  );
}
