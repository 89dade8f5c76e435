"use client";

import { useRouter } from "next/navigation";
import type { ReactNode } from "react";
import { REASON_LABELS } from "@/components/problems/flag-dialog";
import { Button } from "@/components/ui/button";
import { toast } from "@/components/ui/toast";
import { call } from "@/lib/client/call";
import type { FaultReport } from "@/lib/domain/course/review";

/** With a `skillName`, a report links to its problem. */
export function FaultReportList({
  reports,
}: {
  reports: (FaultReport & { skillName?: string })[];
}): ReactNode {
  const router = useRouter();

  async function resolve(id: string): Promise<void> {
    try {
      await call("/renderingtool:resolveReport", { report_id: id });
      router.refresh();
    } catch (error) {
      toast((error as Error).message, "danger");
    }
  }

  return (
    <ul className="space-y-2">
      {reports.map((report) => (
        <li
          key={report.id}
          className="flex flex-wrap items-center gap-3 rounded-2xl bg-sun-50 px-4 py-2"
        >
          <div className="min-w-48 flex-1 wrap-anywhere">
            <p>
              <strong className="font-medium">{REASON_LABELS[report.reason]}</strong>
              {report.note && `: “${report.note}”`}
            </p>
            <p className="text-sm text-muted">
              {report.reporterName}, {report.day}
              {report.skillName && (
                <a
                  className="ml-2 link"
                  href={`/renderingtool?skill_id=${report.skillId}#${report.problemId}`}
                >
                  {report.skillName}
                </a>
              )}
            </p>
          </div>
          <Button size="sm" variant="secondary" onClick={() => resolve(report.id)}>
            Mark as Done
          </Button>
        </li>
      ))}
    </ul>
  );
}
