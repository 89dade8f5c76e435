import type { Metadata } from "next";
import { notFound } from "next/navigation";
import type { ReactNode } from "react";
import { orRefuse, pageContext } from "@/app/_server/page-context";
import { MailCard } from "@/components/inbox/mail-card";
import { ResendButton } from "@/components/inbox/mail-controls";
import { OtherResults } from "@/components/inbox/other-results";
import { ResultCard } from "@/components/placement/result-card";
import { ButtonLink } from "@/components/ui/button";
import { Notice } from "@/components/ui/notice";
import { PageHeader } from "@/components/ui/page-header";
import { isOneOf, MANAGER_ROLES } from "@/lib/domain/access/roles";
import { enrollLink, planLink } from "@/lib/domain/placement/links";
import { learnerName } from "@/lib/domain/placement/words";
import { readId } from "@/lib/domain/query";
import { mailIsSetUp } from "@/lib/server/mail/transport";
import { getInboxEntry } from "@/lib/server/placement/inbox";

export const metadata: Metadata = { title: "Test Result" };

export default async function InboxEntryPage({
  params,
}: {
  params: Promise<{ testId: string }>;
}): Promise<ReactNode> {
  const ctx = await pageContext();
  const testId = readId((await params).testId) ?? notFound();
  const { test, learner, standings, mails } = await orRefuse(getInboxEntry(ctx, testId));
  const { timeZone } = ctx.actor.organization;
  const canEnroll = learner.role === "test" && isOneOf(ctx.actor.role, MANAGER_ROLES);
  return (
    <>
      <PageHeader
        title={<span className="wrap-anywhere">{learnerName(learner)}</span>}
        description={
          learner.role === "test" ? `Trial account ${learner.username}` : learner.username
        }
        back={{ href: "/inbox", label: "Results Inbox" }}
        actions={
          <>
            <ButtonLink variant="secondary" href={planLink(learner.id)}>
              View Study Plan
            </ButtonLink>
            {canEnroll && <ButtonLink href={enrollLink(learner.id)}>Enroll</ButtonLink>}
          </>
        }
      />
      <div className="grid items-start gap-6 lg:grid-cols-[minmax(0,2fr)_minmax(0,3fr)]">
        <ul className="min-w-0 space-y-4">
          <ResultCard test={test} timeZone={timeZone} />
          <OtherResults standings={standings} testId={test.id} />
        </ul>
        <section className="min-w-0 space-y-3">
          <div className="flex flex-wrap items-center justify-between gap-3">
            <h2 className="text-xl">Mail</h2>
            {test.status === "ended" && <ResendButton testId={test.id} canSend={mailIsSetUp()} />}
          </div>
          {mails.length === 0 && <Notice>No mail has been written about this test.</Notice>}
          {mails.map((mail, index) => (
            <MailCard key={mail.id} {...{ mail, timeZone }} open={index === 0} />
          ))}
        </section>
      </div>
    </>
  );
}
