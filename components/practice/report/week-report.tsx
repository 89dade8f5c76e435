import { type ReactNode, useEffect, useState } from "react";
import { Button } from "@/components/ui/button";
import { Dialog } from "@/components/ui/dialog";
import { Mascot } from "@/components/ui/mascot";
import { Notice } from "@/components/ui/notice";
import { ProgressBar } from "@/components/ui/progress-bar";
import { Spinner } from "@/components/ui/spinner";
import { ExtraWorkDialog } from "@/components/week/extra-work-dialog";
import { getWeekProgress, type WeekProgress } from "@/lib/client/week-calls";
import type { NextStep, Task } from "@/lib/domain/assignments/views";
import { SUBJECT_NAMES } from "@/lib/domain/course/subjects";
import type { SessionReport } from "@/lib/domain/practice/views";
import { SESSION_NAMES } from "../practice-header";
import { ReportCard, type ReportProps } from "./report-card";
import { NEXT_SET, NEXT_SKILL, OTHER_SKILL, reportWords } from "./report-words";

function closingFor(next: NextStep, report: SessionReport): string {
  if (next.kind === "offerExtra") return "That was your last task!";
  if (next.kind !== "task") return "There is nothing more to do this week.";
  if (report.kind !== "learning") return NEXT_SET;
  return report.passed ? NEXT_SKILL : OTHER_SKILL;
}

function taskName({ kind, subject, skillName }: Task): string {
  return skillName ?? `${SUBJECT_NAMES[subject]} ${SESSION_NAMES[kind]}`;
}

/** The report of an assigned session, which leads to the week's next task or to extra work. */
export function WeekReport({ session, report, goTo, leave }: ReportProps): ReactNode {
  const [week, setWeek] = useState<WeekProgress | Error | null>(null);
  const [reportRead, setReportRead] = useState(report.kind === "learning" && report.passed);
  const loading = week === null;

  useEffect(() => {
    if (loading) getWeekProgress().then(setWeek, setWeek);
  }, [loading]);

  if (loading) {
    return (
      <Dialog open title="Finding your next task" art={<Mascot mood="think" className="size-24" />}>
        <Spinner />
      </Dialog>
    );
  }
  if (week instanceof Error) {
    return (
      <Dialog
        open
        title="Your next task did not load"
        description="Your work is saved. Check your connection, then try again."
        art={<Mascot mood="oops" className="size-24" />}
        onClose={leave}
        actions={<Button onClick={() => setWeek(null)}>Try Again</Button>}
      />
    );
  }

  const { next, points, guessing } = week;
  if (next.kind === "offerExtra" && reportRead) {
    return <ExtraWorkDialog open onClose={leave} onCreated={goTo} />;
  }

  function goOn(): void {
    if (next.kind === "task") goTo(next.task);
    else if (next.kind === "offerExtra") setReportRead(true);
    else leave();
  }

  const asks = next.kind === "task";
  return (
    <ReportCard
      {...{ session, report, leave, goOn }}
      words={{ ...reportWords(session, report), closing: closingFor(next, report), asks }}
      upNext={asks ? taskName(next.task) : undefined}
    >
      {next.kind !== "none" && (
        <div className="flex items-center gap-3 text-sm font-medium">
          This week
          <ProgressBar label="This week's assignment" value={points} className="flex-1" />
          {Math.floor(points)}%
        </div>
      )}
      {guessing && (
        <Notice tone="warning" className="text-left">
          Take your time on each first try. Getting more of them right earns this week’s tokens.
        </Notice>
      )}
    </ReportCard>
  );
}
