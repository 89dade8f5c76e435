"use client";

import { type ReactNode, useState } from "react";
import { NamedOptions } from "@/components/forms/options";
import { UsernameInput } from "@/components/forms/username-input";
import { Button, ButtonLink } from "@/components/ui/button";
import { Checkbox } from "@/components/ui/checkbox";
import { Input, Select } from "@/components/ui/field";
import { Notice } from "@/components/ui/notice";
import { PrintButton } from "@/components/ui/print-button";
import { call, type CallReply } from "@/lib/client/call";
import { useForm } from "@/lib/client/use-form";
import type { Actor } from "@/lib/domain/access/actor";
import { learnerLink } from "@/lib/domain/classes/links";
import { planLink } from "@/lib/domain/placement/links";
import {
  type GuardianDetails,
  GuardianFields,
  LearnerFields,
  readGuardian,
} from "./learner-fields";
import { SignInDetails } from "./sign-in-details";

interface EnrollFormProps {
  learner: Actor;
  organizations: { id: string; name: string }[];
  guardian: GuardianDetails | null;
  hasResults: boolean;
}

function suggestUsername({ firstName, lastName }: Actor): string {
  const words = `${firstName} ${lastName}`
    .normalize("NFKD")
    .toLowerCase()
    .replace(/[^\p{L}\p{N} ]/gu, "");
  return words.trim().replace(/ +/g, ".").slice(0, 64);
}

export function EnrollForm({
  learner,
  organizations,
  guardian,
  hasResults,
}: EnrollFormProps): ReactNode {
  const [enrolled, setEnrolled] = useState<CallReply<"/enrolltestuser"> | null>(null);
  const { formProps, submitProps, error } = useForm(async (fields) => {
    const {
      username = "",
      firstName = "",
      lastName = "",
      schoolGrade = "",
      organization = learner.organization.id,
    } = fields;
    const reply = await call("/enrolltestuser", {
      user_id: learner.id,
      username,
      first_name: firstName,
      last_name: lastName,
      school_grade: schoolGrade,
      organization_id: organization,
      subscription_start: fields.firstDay || null,
      subscription_end: fields.lastDay || null,
      guardian: readGuardian(fields),
      new_password: fields.newPassword !== undefined,
    });
    setEnrolled(reply);
  });

  if (enrolled) {
    const note = hasResults
      ? "The study plan is applied, and the first assignment is waiting."
      : "The placement test will be offered at the first sign-in.";
    return (
      <SignInDetails title="Enrolled!" {...enrolled} note={note}>
        <PrintButton />
        <ButtonLink href={learnerLink(learner.id, "account")} variant="secondary">
          Open account
        </ButtonLink>
        <ButtonLink href={planLink(learner.id)}>View Study Plan</ButtonLink>
      </SignInDetails>
    );
  }
  return (
    <form {...formProps} className="grid gap-4 sm:grid-cols-2">
      <LearnerFields learner={learner} />
      <UsernameInput spellCheck={false} defaultValue={suggestUsername(learner)} />
      {organizations.some(({ id }) => id !== learner.organization.id) && (
        <Select
          label="Organization"
          name="organization"
          required
          defaultValue={learner.organization.id}
          className="col-span-full"
        >
          <NamedOptions items={organizations} />
        </Select>
      )}
      <Input
        label="Subscription starts"
        name="firstDay"
        type="date"
        hint="With no dates, the organization's apply."
      />
      <Input label="Subscription ends" name="lastDay" type="date" />
      <GuardianFields guardian={guardian} />
      <Checkbox
        label="Make a new password"
        name="newPassword"
        defaultChecked
        className="col-span-full -mt-3"
      />
      {error && (
        <Notice tone="danger" className="col-span-full">
          {error}
        </Notice>
      )}
      <Button {...submitProps} size="lg" className="col-span-full">
        Enroll
      </Button>
    </form>
  );
}
