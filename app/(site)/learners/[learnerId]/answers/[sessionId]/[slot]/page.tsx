import { notFound } from "next/navigation";
import type { ReactNode } from "react";
import { orRefuse } from "@/app/_server/page-context";
import { learnerReportPage } from "@/app/_server/report-pages";
import { ReplayView } from "@/components/reports/replay-view";
import { readId } from "@/lib/domain/query";
import { getAnswerReplay } from "@/lib/server/reports/get-answer-replay";

interface AnswerPageProps {
  params: Promise<{ learnerId: string; sessionId: string; slot: string }>;
}

export default async function AnswerPage({ params }: AnswerPageProps): Promise<ReactNode> {
  const { learnerId, sessionId, slot } = await params;
  const { ctx, cohort, mayOpen } = await learnerReportPage(learnerId);
  if (!readId(sessionId) || !/^\d{1,3}$/.test(slot)) notFound();
  const replay = await orRefuse(getAnswerReplay(ctx, { learnerId, sessionId, slot: Number(slot) }));
  return (
    <ReplayView
      {...{ learnerId, replay }}
      timeZone={cohort.timeZone}
      mayRender={mayOpen("/renderingtool")}
    />
  );
}
