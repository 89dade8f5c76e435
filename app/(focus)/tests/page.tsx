import type { Metadata } from "next";
import { redirect } from "next/navigation";
import type { ReactNode } from "react";
import { orRefuse, pageContext } from "@/app/_server/page-context";
import type { PageProps } from "@/app/_server/search-params";
import { TestScreen } from "@/components/placement/test/test-screen";
import { landingPage } from "@/lib/domain/access/routes";
import { readTestParams, resultLink } from "@/lib/domain/placement/links";
import { requireVisibleTest } from "@/lib/server/placement/test-store";

export const metadata: Metadata = { title: "Test" };

export default async function TestsPage({ searchParams }: PageProps): Promise<ReactNode> {
  const ctx = await pageContext();
  const { actor } = ctx;
  const testId = readTestParams((await searchParams).params);
  if (!testId) redirect(actor.toggles.home ? "/home" : landingPage(actor));
  const { id, learnerId, type, subject, grade } = await orRefuse(requireVisibleTest(ctx, testId));
  if (learnerId !== actor.id) redirect(resultLink(id));
  return <TestScreen key={id} userId={actor.id} test={{ id, type, subject, grade }} />;
}
