import type { ReactNode } from "react";
import { Growth } from "@/components/ui/growth";
import { ProgressBar } from "@/components/ui/progress-bar";
import { isOpen } from "@/lib/domain/assignments/week";
import { gradeName } from "@/lib/domain/course/grades";
import { SUBJECT_NAMES, SUBJECTS } from "@/lib/domain/course/subjects";
import type { ShownWeek } from "@/lib/domain/home/shown-dashboard";
import { wholePercent } from "@/lib/domain/home/words";

const STAGES_BEFORE_FRUIT = 4;

/** Each subject's share of the week, as a tree that grows with it. */
export function SubjectTiles({ week }: { week: ShownWeek }): ReactNode {
  return (
    <div className="grid gap-4 empty:hidden sm:grid-cols-2">
      {SUBJECTS.map((subject) => {
        const rows = week.assigned.filter((row) => row.subject === subject);
        const standing = week.subjects[subject];
        if (!standing || rows.length === 0) return null;
        const sum = (field: "earned" | "points"): number =>
          rows.reduce((total, row) => total + row[field], 0);
        const share = rows.some(isOpen) ? sum("earned") / sum("points") : 1;
        const growing = Math.ceil(STAGES_BEFORE_FRUIT * share);
        return (
          <a
            key={subject}
            href="#assignment"
            data-subject={subject}
            className="flex items-center gap-4 rounded-card border border-accent-200 bg-accent-50 p-4 hover:border-accent-500 sm:p-5"
          >
            <Growth
              stage={share === 1 ? STAGES_BEFORE_FRUIT + 1 : Math.max(1, growing)}
              className="size-18 rounded-2xl bg-surface p-1.5"
            />
            <div className="min-w-0 flex-1">
              <h2 className="text-lg text-accent-800">{SUBJECT_NAMES[subject]}</h2>
              <p className="mb-2 text-sm text-muted">
                {`${gradeName(standing.grade)} · ${wholePercent(share * 100)} this week`}
              </p>
              <ProgressBar
                label={`${SUBJECT_NAMES[subject]} this week`}
                value={Math.floor(share * 100)}
              />
            </div>
          </a>
        );
      })}
    </div>
  );
}
