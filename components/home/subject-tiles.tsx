import type { ReactNode } from "react";
import { Growth } from "@/components/ui/growth";
import { ProgressBar } from "@/components/ui/progress-bar";
import type { WeekView } from "@/lib/domain/assignments/views";
import { isOpen } from "@/lib/domain/assignments/week";
import { gradeName } from "@/lib/domain/course/grades";
import { SUBJECT_NAMES, SUBJECTS } from "@/lib/domain/course/subjects";

const STAGES_BEFORE_FRUIT = 4;

/** Each subject's share of the week, as a tree that grows with it. */
export function SubjectTiles({ week }: { week: WeekView }): ReactNode {
  return (
    <div className="grid gap-4 empty:hidden sm:grid-cols-2">
      {SUBJECTS.map((subject) => {
        const rows = week.assigned.filter((row) => row.subject === subject);
        const standing = week.subjects[subject];
        if (!standing || rows.length === 0) return null;
        const done = rows.filter((row) => !isOpen(row)).length;
        const growing = Math.ceil((STAGES_BEFORE_FRUIT * done) / rows.length);
        return (
          <a
            key={subject}
            href="#assignment"
            data-subject={subject}
            className="flex items-center gap-4 rounded-card border border-accent-200 bg-accent-50 p-4 hover:border-accent-500 sm:p-5"
          >
            <Growth
              stage={done === rows.length ? STAGES_BEFORE_FRUIT + 1 : Math.max(1, growing)}
              className="size-18 rounded-2xl bg-surface p-1.5"
            />
            <div className="min-w-0 flex-1">
              <h2 className="text-lg text-accent-800">{SUBJECT_NAMES[subject]}</h2>
              <p className="mb-2 text-sm text-muted">
                {`${gradeName(standing.grade)} · ${done} of ${rows.length} done`}
              </p>
              <ProgressBar
                label={`${SUBJECT_NAMES[subject]} this week`}
                value={done}
                max={rows.length}
              />
            </div>
          </a>
        );
      })}
    </div>
  );
}
