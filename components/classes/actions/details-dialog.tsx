import type { ReactNode } from "react";
import { FormDialog } from "@/components/forms/form-dialog";
import { GradeSelect } from "@/components/forms/grade-select";
import { Input } from "@/components/ui/field";
import { call } from "@/lib/client/call";
import type { ActionProps } from "./action-props";

export function DetailsDialog({ learners: [learner], onClose }: ActionProps): ReactNode {
  if (!learner) return null;
  return (
    <FormDialog
      title="Edit details"
      onClose={onClose}
      save={async ({ first = "", last = "", username = "", email, grade }) => {
        await call("/learners:updateLearner", {
          user_id: learner.id,
          first_name: first,
          last_name: last,
          username,
          email: email || null,
          school_grade: Number(grade),
        });
        return "Saved.";
      }}
    >
      <Input label="First name" name="first" required defaultValue={learner.firstName} />
      <Input label="Last name" name="last" defaultValue={learner.lastName} />
      <Input
        label="Username"
        name="username"
        required
        autoComplete="off"
        autoCapitalize="none"
        defaultValue={learner.username}
      />
      <GradeSelect
        label="School grade"
        name="grade"
        required
        defaultValue={learner.schoolGrade ?? ""}
      >
        {learner.schoolGrade === null && <option value="">Choose one</option>}
      </GradeSelect>
      <Input
        label="School e-mail address"
        name="email"
        type="email"
        className="col-span-full"
        hint="Optional. Whoever has it can log in as this learner through the school's single sign-on."
        defaultValue={learner.email ?? ""}
      />
    </FormDialog>
  );
}
