import type { Metadata } from "next";
import type { ReactNode } from "react";
import { publicPageContext } from "@/app/_server/page-context";
import type { PageProps } from "@/app/_server/search-params";
import { FirstAdminForm } from "@/components/account/first-admin-form";
import { ButtonLink } from "@/components/ui/button";
import { Card } from "@/components/ui/card";
import { EmptyState } from "@/components/ui/empty-state";
import { PageHeader } from "@/components/ui/page-header";
import { isFirstAdminToken } from "@/lib/server/accounts/first-admin";

export const metadata: Metadata = { title: "Set up" };

export default async function FirstAdminPage({ searchParams }: PageProps): Promise<ReactNode> {
  const { token } = await searchParams;
  if (typeof token !== "string" || !(await isFirstAdminToken(await publicPageContext(), token))) {
    return (
      <EmptyState
        as="h1"
        title="This link does not work"
        action={<ButtonLink href="/login">Go to login</ButtonLink>}
      >
        It has been used already, or is not complete. While there is no admin, the server prints the
        whole link each time it starts.
      </EmptyState>
    );
  }
  return (
    <div className="mx-auto w-full max-w-3xl">
      <PageHeader
        title="Welcome to Wordgrove"
        description="Name your school and make its first admin account. This link works once."
      />
      <Card>
        <FirstAdminForm token={token} timeZones={Intl.supportedValuesOf("timeZone")} />
      </Card>
    </div>
  );
}
