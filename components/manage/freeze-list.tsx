import type { ReactNode } from "react";
import { CallDialog } from "@/components/forms/call-dialog";
import { RecordList } from "@/components/forms/record-list";
import { Input } from "@/components/ui/field";
import type { LearnerAccount } from "@/lib/domain/access/learner-account";

export function FreezeList({ learner: { id: user_id }, freezes }: LearnerAccount): ReactNode {
  const add = (
    <CallDialog call="/learneraccount:addFreeze" params={{ user_id }} label="Add a Freeze">
      <Input type="date" label="First day" name="freeze_start" required />
      <Input type="date" label="Last day" name="freeze_end" required />
    </CallDialog>
  );
  return (
    <RecordList
      title="Freezes"
      actions={add}
      empty="While frozen, a learner cannot sign in, has no assignment and keeps their streak."
      records={freezes.map(({ id, firstDay, lastDay }) => ({
        id,
        title: `${firstDay} to ${lastDay}`,
        actions: (
          <CallDialog
            call="/learneraccount:removeFreeze"
            params={{ user_id, freeze_id: id }}
            label="Remove"
            about={`the freeze from ${firstDay}`}
            danger
            done="Removed."
          />
        ),
      }))}
    />
  );
}
