"use client";

import { useRouter } from "next/navigation";
import { type ReactNode, useState } from "react";
import { Button } from "@/components/ui/button";
import { Radio } from "@/components/ui/checkbox";
import { Notice } from "@/components/ui/notice";
import { PrintButton } from "@/components/ui/print-button";
import { call, type CallReply } from "@/lib/client/call";
import { useForm } from "@/lib/client/use-form";
import { longDay } from "@/lib/domain/home/words";
import { GuardianFields, LearnerFields, readGuardian } from "./learner-fields";
import { SignInDetails } from "./sign-in-details";

export function NewTrialForm(): ReactNode {
  const router = useRouter();
  const [trial, setTrial] = useState<CallReply<"/newtestuser/{type}"> | null>(null);
  const { formProps, submitProps, error } = useForm(async (fields) => {
    const made = await call("/newtestuser/{type}", {
      type: fields.type === "special" ? "special" : "regular",
      first_name: fields.firstName?.trim() || undefined,
      last_name: fields.lastName?.trim() || undefined,
      // Kindergarten arrives as "0", which is not an empty string.
      school_grade: fields.schoolGrade || undefined,
      guardian: readGuardian(fields),
    });
    setTrial(made);
    router.refresh();
  });

  if (trial) {
    return (
      <SignInDetails
        title="The trial account is ready"
        {...trial}
        note={`It works through ${longDay(trial.last_day)}.`}
      >
        <PrintButton />
        <Button onClick={() => setTrial(null)}>Make another</Button>
      </SignInDetails>
    );
  }
  return (
    <form {...formProps} className="grid gap-4 sm:grid-cols-3">
      <fieldset className="col-span-full grid gap-x-4 gap-y-2 sm:grid-cols-3">
        <legend className="font-medium">Account type</legend>
        <Radio
          name="type"
          value="regular"
          defaultChecked
          label="Regular"
          hint="The learner chooses which tests to take."
        />
        <Radio
          name="type"
          value="special"
          label="Special"
          hint="Led step by step. Best for young children."
        />
      </fieldset>
      <p className="col-span-full border-t pt-4 text-sm text-muted">
        The rest is optional. With a name and a grade filled in, a child has nothing to type after
        signing in.
      </p>
      <LearnerFields />
      <GuardianFields />
      {error && (
        <Notice tone="danger" className="col-span-full">
          {error}
        </Notice>
      )}
      <Button {...submitProps}>Get Test Account</Button>
    </form>
  );
}
