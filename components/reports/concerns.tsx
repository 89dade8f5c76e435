import clsx from "clsx";
import { CalendarX, CircleAlert, Dices, TrendingDown } from "lucide-react";
import type { ReactNode } from "react";
import { Badge, type BadgeTone } from "@/components/ui/badge";
import { Card } from "@/components/ui/card";
import { type Concern, CONCERNS, concernsOf } from "@/lib/domain/reports/needs";
import type { WeekRow } from "@/lib/domain/reports/week-report";
import { CONCERN_MEANINGS, CONCERN_NAMES, concernDetail } from "@/lib/domain/reports/words";
import { NameLink } from "./name-link";

const LOOKS: Record<Concern, { icon: ReactNode; tone: BadgeTone; tile: string }> = {
  stuck: { icon: <CircleAlert />, tone: "danger", tile: "bg-danger-100 text-danger-700" },
  dropping: { icon: <TrendingDown />, tone: "warning", tile: "bg-sun-100 text-sun-700" },
  guessing: { icon: <Dices />, tone: "warning", tile: "bg-sun-100 text-sun-700" },
  absent: { icon: <CalendarX />, tone: "neutral", tile: "bg-sunken text-neutral-700" },
};

export function ConcernBadge({ concern }: { concern: Concern }): ReactNode {
  return (
    <Badge tone={LOOKS[concern].tone}>
      {LOOKS[concern].icon} {CONCERN_NAMES[concern]}
    </Badge>
  );
}

export function ConcernBadges({ needs }: Pick<WeekRow, "needs">): ReactNode {
  return (
    <div className="flex gap-1 xl:flex-wrap print:flex-wrap">
      {concernsOf(needs).map((concern) => (
        <ConcernBadge key={concern} concern={concern} />
      ))}
    </div>
  );
}

export function ConcernCards({ rows }: { rows: WeekRow[] }): ReactNode {
  return (
    <div className="grid gap-4 sm:grid-cols-2 xl:grid-cols-4 print:grid-cols-2">
      {CONCERNS.map((concern) => {
        const learners = rows.filter(({ needs }) => concernsOf(needs).includes(concern));
        return (
          <Card
            key={concern}
            as="section"
            flush
            aria-label={CONCERN_NAMES[concern]}
            className="break-inside-avoid p-4"
          >
            <div className="flex items-center gap-3">
              <span
                className={clsx(
                  "grid size-10 shrink-0 place-items-center rounded-xl [&_svg]:size-5",
                  LOOKS[concern].tile,
                )}
              >
                {LOOKS[concern].icon}
              </span>
              <h3 className="flex-1 text-lg">{CONCERN_NAMES[concern]}</h3>
              <span className="text-2xl font-semibold tabular-nums">{learners.length}</span>
            </div>
            <p className="mt-2 border-b pb-2 text-[0.8125rem] text-muted">
              {CONCERN_MEANINGS[concern]}
            </p>
            {learners.length === 0 && <p className="mt-3 text-sm text-muted">Nobody.</p>}
            <ul className="mt-2 text-sm">
              {learners.map((row) => (
                <li key={row.id} className="flex flex-wrap justify-between gap-x-3 py-1">
                  <NameLink id={row.id} name={row.name} />
                  <span className="text-muted">{concernDetail(concern, row)}</span>
                </li>
              ))}
            </ul>
          </Card>
        );
      })}
    </div>
  );
}
