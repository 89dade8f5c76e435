import type { ReactNode } from "react";
import { FormDialog } from "@/components/forms/form-dialog";
import { NamedOptions } from "@/components/forms/options";
import { Checkbox } from "@/components/ui/checkbox";
import { Select } from "@/components/ui/field";
import { call } from "@/lib/client/call";
import { type ActionProps, idsOf, whom } from "./action-props";

export function MoveDialog({ learners, setting, classId, onClose }: ActionProps): ReactNode {
  const others = setting.classes.filter(({ id }) => id !== classId);
  return (
    <FormDialog
      title={classId ? "Move to another class" : "Add to a class"}
      description={`${whom(learners)} will keep the same sign-in and all their work.`}
      submitLabel={classId ? "Move" : "Add"}
      onClose={onClose}
      save={async ({ to, stay }) => {
        const from_class_id = stay ? undefined : classId;
        const user_ids = idsOf(learners);
        await call("/classes:moveLearners", { user_ids, from_class_id, to_class_id: to });
        return `${from_class_id ? "Moved" : "Added"} ${whom(learners)}.`;
      }}
    >
      <Select
        label="Class"
        name="to"
        className="col-span-full"
        required
        hint="For a colleague's class, ask them to add you as a co-teacher first."
      >
        <option value="">{others.length > 0 ? "Choose one" : "You have no other class"}</option>
        <NamedOptions items={others} />
      </Select>
      {classId && (
        <Checkbox name="stay" className="col-span-full" label="Keep them in this class too" />
      )}
    </FormDialog>
  );
}

export function RemoveDialog({ learners, classId, onClose }: ActionProps): ReactNode {
  return (
    <FormDialog
      title={`Remove ${whom(learners)} from this class?`}
      description="They can still sign in. Unless they are in another class of yours, only an administrator can put them back. For someone who has left the school, choose Archive."
      submitLabel="Remove"
      danger
      onClose={onClose}
      save={async () => {
        await call("/classes:moveLearners", { user_ids: idsOf(learners), from_class_id: classId });
        return `Removed ${whom(learners)} from the class.`;
      }}
    />
  );
}

export function ArchiveDialog({ learners, onClose }: ActionProps): ReactNode {
  return (
    <FormDialog
      title={`Archive ${whom(learners)}?`}
      description="They can no longer sign in, and they leave the reports of all their classes. Their work is kept, and you can restore them at any time."
      submitLabel="Archive"
      danger
      onClose={onClose}
      save={async () => {
        await call("/learners:archiveLearners", { user_ids: idsOf(learners), archived: true });
        return `Archived ${whom(learners)}.`;
      }}
    />
  );
}
