import { TreePalm } from "lucide-react";
import type { ReactNode } from "react";
import { FormButton } from "@/components/forms/call-form";
import { RecordList } from "@/components/forms/record-list";
import { Input } from "@/components/ui/field";
import type { Freeze } from "@/lib/domain/access/standing";
import { dayRange } from "@/lib/domain/home/words";

interface HolidayListProps {
  organizationId: string;
  holidays: (Freeze & { id: string; name: string })[];
}

export function HolidayList({
  organizationId: organization_id,
  holidays,
}: HolidayListProps): ReactNode {
  const add = (
    <FormButton call="/organization:addHoliday" params={{ organization_id }} label="Add a holiday">
      <Input label="Name" name="name" required maxLength={100} className="col-span-full" />
      <Input type="date" label="First day" name="first_day" required />
      <Input type="date" label="Last day" name="last_day" required />
    </FormButton>
  );
  return (
    <RecordList
      title="Holidays"
      icon={<TreePalm />}
      actions={add}
      empty="Add your breaks. A holiday week has no assignment and does not end a streak."
      records={holidays.map(({ id, name, firstDay, lastDay }) => ({
        id,
        title: name,
        detail: dayRange(firstDay, lastDay),
        actions: (
          <FormButton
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
