import { Download } from "lucide-react";
import type { ReactNode } from "react";
import { buttonClass, ButtonLink } from "@/components/ui/button";
import { Card } from "@/components/ui/card";
import { EmptyState } from "@/components/ui/empty-state";
import { PrintButton } from "@/components/ui/print-button";
import { fullPath } from "@/lib/api/paths";
import { classLink } from "@/lib/domain/classes/links";

interface ReportBarProps {
  /** The call that downloads what is on show. */
  csv?: string;
  actions?: ReactNode;
  children: ReactNode;
}

/** A report's title and controls on the left; the ways to take it away on the right. */
export function ReportBar({ csv, actions, children }: ReportBarProps): ReactNode {
  return (
    <div className="flex flex-wrap items-center justify-between gap-x-6 gap-y-3">
      <div className="flex min-w-0 flex-wrap items-center gap-x-3 gap-y-2">{children}</div>
      <div className="flex flex-wrap gap-2 max-sm:w-full max-sm:*:grow print:hidden max-sm:[&_svg]:hidden">
        {actions}
        {csv && (
          <a
            href={fullPath(csv)}
            download
            className={buttonClass({ variant: "secondary", size: "sm" })}
          >
            <Download /> Export CSV
          </a>
        )}
        <PrintButton size="sm" />
      </div>
    </div>
  );
}

export function NoLearners({ classId }: { classId: string }): ReactNode {
  return (
    <Card>
      <EmptyState
        title="No learners yet"
        action={<ButtonLink href={classLink(classId, "learners/import")}>Add learners</ButtonLink>}
      >
        Paste a list of names or import a spreadsheet. Their work shows here as soon as they start.
      </EmptyState>
    </Card>
  );
}
