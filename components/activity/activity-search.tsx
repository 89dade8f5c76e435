"use client";

import { Search } from "lucide-react";
import { useRouter } from "next/navigation";
import { type ReactNode, useState, useTransition } from "react";
import { UserOptions } from "@/components/forms/options";
import { Button } from "@/components/ui/button";
import { Input, Select } from "@/components/ui/field";
import { Notice } from "@/components/ui/notice";
import { addDays } from "@/lib/domain/access/local-day";
import {
  type DayRange,
  DAYS_AHEAD_ALLOWED,
  type ListedUser,
  rangeFault,
} from "@/lib/domain/activity/activity";

interface ActivitySearchProps {
  today: string;
  range: DayRange;
  filter: string;
  userId?: string;
  users: ListedUser[] | null;
  /** Admins can also look at staff. */
  withStaff: boolean;
}

const LEARNER_FILTERS = {
  all: "All students and super-students",
  student: "Students",
  "super-student": "Super-students",
};
const STAFF_FILTERS = {
  admin: "Admins",
  lcadmin: "Center admins",
  tutor: "Tutors",
  school_teacher: "School teachers",
};
const LETTER_FILTERS = [..."abcdefghijklmnopqrstuvwxyz"].map((letter) => [
  letter,
  `Names starting with ${letter.toUpperCase()}`,
]);

export function ActivitySearch({
  today,
  filter,
  userId = "",
  users,
  withStaff,
  ...props
}: ActivitySearchProps): ReactNode {
  const router = useRouter();
  const [range, setRange] = useState(props.range);
  const [searching, startSearch] = useTransition();
  const fault = rangeFault(range, today);
  const filters = [
    ...Object.entries({ ...LEARNER_FILTERS, ...(withStaff && STAFF_FILTERS) }),
    ...LETTER_FILTERS,
  ];

  function search(changes: Record<string, string> = {}): void {
    const query = new URLSearchParams({ ...range, role: filter, user_id: userId, ...changes });
    startSearch(() => router.push(`/useractivityreport?${query}`, { scroll: false }));
  }

  return (
    <form
      className="mb-6 flex flex-wrap items-end gap-4 print:hidden"
      onSubmit={(event) => {
        event.preventDefault();
        search();
      }}
    >
      {users && (
        <>
          <Select
            label="Group"
            className="min-w-56 flex-1"
            value={filter}
            onChange={(event) => search({ role: event.target.value, user_id: "" })}
          >
            {filters.map(([value, label]) => (
              <option key={value} value={value}>
                {label}
              </option>
            ))}
          </Select>
          <Select
            label="User"
            className="min-w-56 flex-1"
            value={userId}
            onChange={(event) => search({ user_id: event.target.value })}
          >
            <option value="">Everyone: daily totals</option>
            <UserOptions users={users} />
          </Select>
        </>
      )}
      {(["from", "to"] as const).map((end) => (
        <Input
          key={end}
          type="date"
          label={end === "from" ? "From" : "To"}
          className="min-w-40 max-sm:flex-1"
          value={range[end]}
          max={addDays(today, DAYS_AHEAD_ALLOWED)}
          onChange={(event) => setRange({ ...range, [end]: event.target.value })}
        />
      ))}
      <Button type="submit" disabled={fault !== null} loading={searching}>
        <Search /> Search
      </Button>
      {fault && (
        <Notice tone="danger" className="w-full">
          {fault}
        </Notice>
      )}
    </form>
  );
}
