import { HeartHandshake } from "lucide-react";
import type { ReactNode } from "react";
import { FormButton } from "@/components/forms/call-form";
import { RecordList } from "@/components/forms/record-list";
import { Checkbox } from "@/components/ui/checkbox";
import { Input } from "@/components/ui/field";
import type { LearnerAccount } from "@/lib/domain/access/learner-account";

export function GuardianList({ learner: { id: user_id }, guardians }: LearnerAccount): ReactNode {
  const add = (
    <FormButton call="/learneraccount:saveGuardian" params={{ user_id }} label="Add a guardian">
      <GuardianFields />
    </FormButton>
  );
  return (
    <RecordList
      title="Guardians"
      icon={<HeartHandshake />}
      actions={add}
      empty="Guardians who agree to it get test summaries by e-mail."
      records={guardians.map((guardian) => ({
        id: guardian.id,
        title: [guardian.name, guardian.email].filter(Boolean).join(" · "),
        detail: guardian.consented ? "Gets test summaries" : "Has not agreed to e-mail",
        actions: (
          <>
            <FormButton
              call="/learneraccount:saveGuardian"
              params={{ user_id }}
              label="Edit"
              about={guardian.email}
            >
              <GuardianFields guardian={guardian} />
            </FormButton>
            <FormButton
              call="/learneraccount:removeGuardian"
              params={{ user_id, guardian_id: guardian.id }}
              label="Remove"
              about={guardian.email}
              danger
              done="Removed."
            />
          </>
        ),
      }))}
    />
  );
}

function GuardianFields({
  guardian,
}: {
  guardian?: LearnerAccount["guardians"][number];
}): ReactNode {
  return (
    <>
      <Input label="Name" name="name" maxLength={100} defaultValue={guardian?.name ?? ""} />
      <Input
        type="email"
        label="E-mail"
        name="email"
        required
        readOnly={Boolean(guardian)}
        defaultValue={guardian?.email}
      />
      <Checkbox
        label="They have agreed to get test summaries"
        name="consented"
        defaultChecked={guardian?.consented}
        className="col-span-full"
      />
    </>
  );
}
