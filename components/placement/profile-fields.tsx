import type { ReactNode } from "react";
import { GradeSelect } from "@/components/forms/grade-select";
import { CHOOSE_ONE } from "@/components/forms/options";
import { Input } from "@/components/ui/field";
import type { FormFields } from "@/lib/client/use-form";
import type { ProfileLocks } from "@/lib/domain/placement/standing";

export interface KnownProfile {
  firstName: string;
  lastName: string;
  schoolGrade: number | null;
  locks: ProfileLocks;
}

export const PROFILE_MESSAGES = {
  firstName: "Please input your first name!",
  lastName: "Please input your last name!",
  schoolGrade: "Please input your school grade!",
};

/** The message of each field that is blank. A disabled field is not in the form, and so passes. */
export function findBlanks(fields: FormFields, messages: Record<string, string>): FormFields {
  return Object.fromEntries(
    Object.entries(messages).filter(([name]) => fields[name]?.trim() === ""),
  );
}

interface ProfileFieldsProps {
  profile: KnownProfile;
  gradeHint: string;
  errors: FormFields;
}

export function ProfileFields({ profile, gradeHint, errors }: ProfileFieldsProps): ReactNode {
  const { locks } = profile;
  return (
    <>
      <Input
        label="First name"
        name="firstName"
        required
        maxLength={100}
        autoComplete="off"
        defaultValue={profile.firstName}
        disabled={locks.firstName}
        error={errors.firstName}
      />
      <Input
        label="Last name"
        name="lastName"
        required
        maxLength={100}
        autoComplete="off"
        defaultValue={profile.lastName}
        disabled={locks.lastName}
        error={errors.lastName}
      />
      <GradeSelect
        label="School grade"
        name="schoolGrade"
        required
        defaultValue={profile.schoolGrade ?? ""}
        disabled={locks.schoolGrade}
        hint={locks.schoolGrade ? "Set by your school." : gradeHint}
        error={errors.schoolGrade}
        className="sm:col-span-2"
      >
        {CHOOSE_ONE}
      </GradeSelect>
    </>
  );
}
