import { CalendarDays, ChevronLeft, ChevronRight } from "lucide-react";
import type { ReactNode } from "react";
import { IconButton, iconButtonClass } from "@/components/ui/button";
import { Dropdown, DropdownLink } from "@/components/ui/dropdown";
import { PageLink } from "@/components/ui/page-link";
import { addDays, type LocalDay } from "@/lib/domain/access/local-day";
import type { WeekReport } from "@/lib/domain/reports/week-report";
import { weekName } from "@/lib/domain/reports/words";

/** Earlier weeks come into the list as the chosen week moves back. */
const WEEKS_BACK = 13;

interface WeekPickerProps {
  report: WeekReport;
  hrefFor: (monday: LocalDay) => string;
}

export function WeekPicker({ report, hrefFor }: WeekPickerProps): ReactNode {
  const { monday, thisMonday, firstMonday } = report;
  const exists = (day: LocalDay): boolean => day >= firstMonday && day <= thisMonday;
  const nearby = Array.from({ length: 2 * WEEKS_BACK + 1 }, (_, index) =>
    addDays(monday, 7 * (WEEKS_BACK - index)),
  );

  function step(days: number, label: string, icon: ReactNode): ReactNode {
    const target = addDays(monday, days);
    if (!exists(target))
      return (
        <IconButton label={label} variant="secondary" disabled>
          {icon}
        </IconButton>
      );
    return (
      <PageLink
        href={hrefFor(target)}
        scroll={false}
        aria-label={label}
        title={label}
        className={iconButtonClass({ variant: "secondary" })}
      >
        {icon}
      </PageLink>
    );
  }
  return (
    <>
      <div className="flex gap-1.5 print:hidden">
        {step(-7, "Previous week", <ChevronLeft />)}
        <Dropdown
          trigger={
            <IconButton label="Choose a week" variant="secondary">
              <CalendarDays />
            </IconButton>
          }
        >
          {[...new Set([thisMonday, ...nearby.filter(exists)])].map((day) => (
            <DropdownLink key={day} href={hrefFor(day)} current={day === monday}>
              {day === thisMonday ? "This week" : weekName(day)}
            </DropdownLink>
          ))}
        </Dropdown>
        {step(7, "Next week", <ChevronRight />)}
      </div>
      <h2 className="text-xl">{weekName(monday)}</h2>
    </>
  );
}
