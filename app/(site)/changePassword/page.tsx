import type { Metadata } from "next";
import type { ReactNode } from "react";
import { pageContext } from "@/app/_server/page-context";
import { ChangePasswordForm } from "@/components/account/change-password-form";
import { Card } from "@/components/ui/card";
import { PageHeader } from "@/components/ui/page-header";

export const metadata: Metadata = { title: "Change password" };

export default async function ChangePasswordPage(): Promise<ReactNode> {
  const { actor } = await pageContext();
  return (
    <div className="mx-auto w-full max-w-lg">
      <PageHeader title="Change password" description={`You are logged in as ${actor.username}.`} />
      <Card>
        <ChangePasswordForm username={actor.username} />
      </Card>
    </div>
  );
}
