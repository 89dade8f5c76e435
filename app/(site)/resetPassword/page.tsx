import type { Metadata } from "next";
import type { ReactNode } from "react";
import { publicPageContext } from "@/app/_server/page-context";
import type { PageProps } from "@/app/_server/search-params";
import { AccountCard } from "@/components/account/account-card";
import { ChooseNewPasswordForm, RequestResetForm } from "@/components/account/reset-password-forms";
import { Notice } from "@/components/ui/notice";
import { canResetByMail, isResetToken } from "@/lib/server/accounts/reset-by-mail";

export const metadata: Metadata = { title: "Reset your password" };

export default async function ResetPasswordPage({ searchParams }: PageProps): Promise<ReactNode> {
  const token = (await searchParams).token?.toString();
  if (token && (await isResetToken(await publicPageContext(), token))) {
    return (
      <AccountCard title="Choose a new password" description="You will then log in with it.">
        <ChooseNewPasswordForm token={token} />
      </AccountCard>
    );
  }
  const staffCan = canResetByMail() ? "can get a link by e-mail" : "ask an administrator";
  return (
    <AccountCard
      title="Forgot your password?"
      description={`Learners: ask your teacher for a new card. Teachers and other staff ${staffCan}.`}
    >
      {token && <Notice tone="warning">That link has expired or been used already.</Notice>}
      {canResetByMail() && <RequestResetForm />}
    </AccountCard>
  );
}
