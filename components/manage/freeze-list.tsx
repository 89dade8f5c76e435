import { Snowflake } from "lucide-react";
import type { ReactNode } from "react";
import { FormButton } from "@/components/forms/call-form";
import { RecordList } from "@/components/forms/record-list";
import { Input } from "@/components/ui/field";
import type { LearnerAccount } from "@/lib/domain/access/learner-account";
import { dayRange, longDay } from "@/lib/domain/home/words";

export function FreezeList({ learner: { id: user_id }, freezes }: LearnerAccount): ReactNode {
  const add = (
    <FormButton call="/learneraccount:addFreeze" params={{ user_id }} label="Add a freeze">
      <Input type="date" label="First day" name="freeze_start" required />
      <Input type="date" label="Last day" name="freeze_end" required />
    </FormButton>
  );
  return (
    <RecordList
      title="Freezes"
      icon={<Snowflake />}
      actions={add}
      empty="While frozen, a learner cannot sign in, has no assignment and keeps their streak."
      records={freezes.map(({ id, firstDay, lastDay }) => ({
        id,
        title: dayRange(firstDay, lastDay),
        actions: (
          <FormButton
            call="/learneraccount:removeFreeze"
            params={{ user_id, freeze_id: id }}
            label="Remove"
            about={`the freeze from ${longDay(firstDay)}`}
            danger
            done="Removed."
          />
        ),
      }))}
    />
  );
}
