import Link from "next/link";
import type { ReactNode } from "react";
import { problemsLink } from "@/lib/domain/practice/links";
import { whereNext } from "../where-next";
import { ReportCard, type ReportProps } from "./report-card";
import { reportWords } from "./report-words";
import { WeekReport } from "./week-report";

export default function ReportDialog(props: ReportProps): ReactNode {
  const { target, session, report, goTo, leave } = props;
  if (target.path) return <WeekReport {...props} />;

  const { subject, grade } = session;
  const next = whereNext(target, report);
  const lesson = report.kind === "learning" ? report : null;
  return (
    <ReportCard
      {...{ session, report, leave }}
      words={reportWords(session, report)}
      upNext={lesson?.nextSkill?.name}
      goOn={() => (next ? goTo(next) : leave())}
    >
      {lesson?.passed && lesson.nextSkill && (
        <Link
          href={problemsLink({ subject, grade, kind: "proficiency" })}
          className="inline-flex min-h-11 items-center link text-sm"
        >
          Or level it up in a Proficiency Session
        </Link>
      )}
    </ReportCard>
  );
}
