import type { ReactNode } from "react";
import { ChangeButton } from "@/components/forms/change-button";
import { Collapsible } from "@/components/ui/collapsible";
import { call } from "@/lib/client/call";
import type { ClassLearner } from "@/lib/domain/classes/views";
import { ItemRow } from "./settings-card";

export function RestoreButton({ learner }: { learner: ClassLearner }): ReactNode {
  return (
    <ChangeButton
      variant="soft"
      about={learner.name}
      work={() => call("/learners:archiveLearners", { user_ids: [learner.id], archived: false })}
      confirmation={`Restored ${learner.name}.`}
    >
      Restore
    </ChangeButton>
  );
}

export function ArchivedLearners({ learners }: { learners: ClassLearner[] }): ReactNode {
  if (learners.length === 0) return null;
  return (
    <Collapsible title={`Archived learners (${learners.length})`} className="print:hidden">
      <ul>
        {learners.map((learner) => (
          <ItemRow key={learner.id} action={<RestoreButton learner={learner} />}>
            {learner.name} <span className="text-muted">· {learner.username}</span>
          </ItemRow>
        ))}
      </ul>
    </Collapsible>
  );
}
