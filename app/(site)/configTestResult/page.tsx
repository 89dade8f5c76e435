import type { Metadata } from "next";
import { redirect } from "next/navigation";
import type { ReactNode } from "react";
import { orRefuse, pageContext } from "@/app/_server/page-context";
import type { PageProps } from "@/app/_server/search-params";
import { NextSteps } from "@/components/placement/next-steps";
import { ResultCard } from "@/components/placement/result-card";
import { Spoken } from "@/components/problems/spoken";
import { ButtonLink } from "@/components/ui/button";
import { EmptyState } from "@/components/ui/empty-state";
import { Mascot } from "@/components/ui/mascot";
import { inboxLink } from "@/lib/domain/placement/links";
import { readId } from "@/lib/domain/query";
import { getChainSummary } from "@/lib/server/placement/get-placement";

export const metadata: Metadata = { title: "Test Result" };

export default async function TestResultPage({ searchParams }: PageProps): Promise<ReactNode> {
  const ctx = await pageContext();
  const { actor } = ctx;
  const summary = await orRefuse(
    getChainSummary(ctx, readId((await searchParams).test_session_uuid)),
  );
  if (!summary) {
    return (
      <EmptyState
        as="h1"
        title="No test results yet"
        action={
          actor.toggles.startATest && <ButtonLink href="/configTest">Start A Test</ButtonLink>
        }
      >
        A test&apos;s result shows here as soon as it ends.
      </EmptyState>
    );
  }
  const { test, parts, learner } = summary;
  if (learner.id !== actor.id) redirect(inboxLink(test.id));
  const ended = test.status === "ended";
  return (
    <div className="mx-auto w-full max-w-4xl space-y-6">
      <div className="flex items-center justify-center gap-4">
        <Mascot mood={ended ? "cheer" : "sleep"} className="size-20 shrink-0 sm:size-28" />
        <h1 className="text-2xl sm:text-3xl">
          {ended ? "Thank you for taking the test." : "Your test is paused."}
        </h1>
        <Spoken
          grade={actor.schoolGrade}
          text={
            ended
              ? "Well done! Tap the big green button."
              : "Tap the green button when you want to go on."
          }
        />
      </div>
      <NextSteps summary={summary} />
      <ol className="flex flex-wrap justify-center gap-5 *:w-full md:*:w-[calc(50%-0.625rem)]">
        {(ended ? parts : [test, ...parts]).map((part) => (
          <ResultCard key={part.id} test={part} timeZone={actor.organization.timeZone} canResume />
        ))}
      </ol>
    </div>
  );
}
