import { type ReactNode, type Ref, useState } from "react";
import { Card } from "@/components/ui/card";
import { Notice } from "@/components/ui/notice";
import { type FormFields, useForm } from "@/lib/client/use-form";
import { findBlanks, type KnownProfile, PROFILE_MESSAGES, ProfileFields } from "../profile-fields";
import { TabHeading } from "./tab-heading";

const GRADE_HINT =
  "Before July 1, choose last semester's English grade. From July 1, choose the coming semester's.";

export interface Selections {
  firstName?: string;
  lastName?: string;
  schoolGrade: number;
}

interface SelectPathTabProps {
  ref: Ref<HTMLFormElement>;
  profile: KnownProfile;
  error: string | null;
  onNext: (selections: Selections) => void;
}

export function SelectPathTab({ ref, profile, error, onNext }: SelectPathTabProps): ReactNode {
  const [errors, setErrors] = useState<FormFields>({});
  const { formProps } = useForm(async (fields) => {
    const blanks = findBlanks(fields, PROFILE_MESSAGES);
    setErrors(blanks);
    if (Object.keys(blanks).length > 0) return;
    onNext({ ...fields, schoolGrade: Number(fields.schoolGrade ?? profile.schoolGrade) });
  });
  return (
    <Card className="mx-auto max-w-2xl">
      <TabHeading
        title="Let's find your path"
        schoolGrade={profile.schoolGrade}
        speech="Hello! I am Fern. Let's find the best place for you to start. Tap the green arrow."
      >
        Check your name and grade. The tests begin at your school grade.
      </TabHeading>
      <form
        ref={ref}
        {...formProps}
        noValidate
        onChange={({ target }) => setErrors({ ...errors, [target.name]: undefined })}
        className="grid gap-4 sm:grid-cols-2"
      >
        <ProfileFields profile={profile} gradeHint={GRADE_HINT} errors={errors} />
        {error && (
          <Notice tone="danger" className="sm:col-span-2">
            {error}
          </Notice>
        )}
        {/* Next is in the footer; this lets Enter in a field do the same. */}
        <input type="submit" hidden />
      </form>
    </Card>
  );
}
