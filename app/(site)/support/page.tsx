import type { Metadata } from "next";
import type { ReactNode } from "react";
import { orRefuse, pageContext } from "@/app/_server/page-context";
import { SupportView } from "@/components/support/support-view";
import { PageHeader } from "@/components/ui/page-header";
import { getSupport } from "@/lib/server/support/get-support";

export const metadata: Metadata = { title: "Support" };

export default async function SupportPage(): Promise<ReactNode> {
  const support = await orRefuse(getSupport(await pageContext()));
  return (
    <>
      <PageHeader title="Support" description="Live review sessions, and whom to ask for help." />
      <SupportView {...support} />
    </>
  );
}
