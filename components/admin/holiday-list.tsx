import type { ReactNode } from "react";
import { CallDialog } from "@/components/forms/call-dialog";
import { RecordList } from "@/components/forms/record-list";
import { Input } from "@/components/ui/field";
import type { Freeze } from "@/lib/domain/access/standing";

interface HolidayListProps {
  organizationId: string;
  holidays: (Freeze & { id: string; name: string })[];
}

export function HolidayList({
  organizationId: organization_id,
  holidays,
}: HolidayListProps): ReactNode {
  const add = (
    <CallDialog call="/organization:addHoliday" params={{ organization_id }} label="Add a Holiday">
      <Input label="Name" name="name" required maxLength={100} className="col-span-full" />
      <Input type="date" label="First day" name="first_day" required />
      <Input type="date" label="Last day" name="last_day" required />
    </CallDialog>
  );
  return (
    <RecordList
      title="Holidays"
      actions={add}
      empty="Add your breaks. A holiday week has no assignment and does not end a streak."
      records={holidays.map(({ id, name, firstDay, lastDay }) => ({
        id,
        title: name,
        detail: `${firstDay} to ${lastDay}`,
        actions: (
          <CallDialog
            call="/organization:removeHoliday"
            params={{ organization_id, holiday_id: id }}
            label="Remove"
            about={name}
            danger
            done="Removed."
          />
        ),
      }))}
    />
  );
}
