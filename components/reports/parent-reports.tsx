import type { ReactNode } from "react";
import { Card } from "@/components/ui/card";
import { Logo } from "@/components/ui/logo";
import { countOf } from "@/lib/domain/classes/names";
import { gradeName } from "@/lib/domain/course/grades";
import { longDay } from "@/lib/domain/home/words";
import { type LearnerProgress, progressSummary } from "@/lib/domain/reports/progress";
import { RecentWeeks, SubjectSummary } from "./progress-parts";
import { ReportBar } from "./report-bar";

interface ParentReportsProps {
  reports: LearnerProgress[];
  /** The class, if there is one, and the school. */
  from: string[];
}

export function ParentReports({ reports, from }: ParentReportsProps): ReactNode {
  return (
    <div data-print-alone className="mx-auto w-full max-w-3xl print:max-w-none">
      <div className="mb-4 print:hidden">
        <ReportBar>
          <p className="text-muted">
            Prints on {countOf(reports.length, "page")}
            {reports.length > 1 && ", one for each family"}.
          </p>
        </ReportBar>
      </div>
      {reports.map((report) => (
        <ParentReport key={report.learner.id} report={report} from={from} />
      ))}
    </div>
  );
}

function ParentReport({ report, from }: { report: LearnerProgress; from: string[] }): ReactNode {
  const { learner, today, weeks, subjects } = report;
  const grade = learner.schoolGrade === null ? [] : [gradeName(learner.schoolGrade)];
  return (
    <Card
      as="article"
      className="mb-6 break-after-page space-y-5 last:break-after-auto print:m-0 print:border-0 print:p-0"
    >
      <div className="flex flex-wrap-reverse items-end justify-between gap-4 border-b pb-4">
        <div className="min-w-0">
          <p className="text-sm font-medium text-primary-700">Progress report · {longDay(today)}</p>
          <h2 className="text-3xl">{learner.name}</h2>
          <p className="text-muted">{[...grade, ...from].join(" · ")}</p>
        </div>
        <Logo />
      </div>
      <p className="text-lg">{progressSummary(report)}</p>
      <div className="grid gap-4 sm:grid-cols-2 print:grid-cols-2">
        {subjects.map((progress) => (
          <div key={progress.subject} className="rounded-2xl border p-4">
            <SubjectSummary progress={progress} schoolGrade={learner.schoolGrade} />
          </div>
        ))}
      </div>
      {weeks.length > 0 && (
        <div className="overflow-hidden rounded-2xl border">
          <RecentWeeks weeks={weeks} learner={learner} />
        </div>
      )}
      <div className="grid gap-4 text-sm sm:grid-cols-2 print:grid-cols-2">
        <div>
          <h3>Reading this report</h3>
          <p className="text-muted">
            A score is not a test mark. It starts at 0 in each grade and grows as skills are
            mastered, and reaching the goal completes the grade.
          </p>
        </div>
        <div>
          <h3>Helping at home</h3>
          <p className="text-muted">
            A few short sittings a week do more than one long one. Ask your child to teach you a new
            skill, or to use a new word at dinner.
          </p>
        </div>
      </div>
      <div className="hidden h-24 rounded-2xl border p-3 text-sm text-muted print:block">
        Teacher’s note
      </div>
    </Card>
  );
}
