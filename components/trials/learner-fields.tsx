import type { ReactNode } from "react";
import { GradeSelect } from "@/components/forms/grade-select";
import { Checkbox } from "@/components/ui/checkbox";
import { Input } from "@/components/ui/field";
import type { FormFields } from "@/lib/client/use-form";

export interface GuardianDetails {
  name?: string;
  email: string;
  consents: boolean;
}

interface LearnerFieldsProps {
  /** Given, the fields are required and start from these values. */
  learner?: { firstName: string; lastName: string; schoolGrade: number | null };
}

export function LearnerFields({ learner }: LearnerFieldsProps): ReactNode {
  const required = learner !== undefined;
  const name = { required, maxLength: 100, autoComplete: "off" };
  return (
    <>
      <Input label="First name" name="firstName" defaultValue={learner?.firstName} {...name} />
      <Input label="Last name" name="lastName" defaultValue={learner?.lastName} {...name} />
      <GradeSelect
        label="School grade"
        name="schoolGrade"
        required={required}
        defaultValue={learner?.schoolGrade ?? ""}
      >
        <option value="">{required ? "Choose one" : "The learner will say"}</option>
      </GradeSelect>
    </>
  );
}

export function GuardianFields({ guardian }: { guardian?: GuardianDetails | null }): ReactNode {
  return (
    <>
      <Input
        label="Guardian's name"
        name="guardianName"
        maxLength={100}
        autoComplete="off"
        defaultValue={guardian?.name}
      />
      <Input
        label="Guardian's e-mail"
        name="guardianEmail"
        type="email"
        maxLength={200}
        autoComplete="off"
        defaultValue={guardian?.email}
      />
      <Checkbox
        label="The guardian has agreed to get test summaries by e-mail"
        name="guardianConsents"
        defaultChecked={guardian?.consents}
        className="col-span-full"
      />
    </>
  );
}

export function readGuardian(fields: FormFields): GuardianDetails | undefined {
  const email = fields.guardianEmail?.trim();
  const name = fields.guardianName?.trim() || undefined;
  const consents = fields.guardianConsents !== undefined;
  if (email) return { email, name, consents };
  if (name || consents)
    throw new Error(
      "Please add the guardian's e-mail address, or clear the other guardian fields.",
    );
  return undefined;
}
