import { CalendarRange } from "lucide-react";
import type { ReactNode } from "react";
import { CallForm } from "@/components/forms/call-form";
import { NamedOptions, Options } from "@/components/forms/options";
import { ButtonLink } from "@/components/ui/button";
import { Card, CardHeader } from "@/components/ui/card";
import { Checkbox } from "@/components/ui/checkbox";
import { Input, Select } from "@/components/ui/field";
import type { LearnerAccount } from "@/lib/domain/access/learner-account";
import { ROLE_CODES } from "@/lib/domain/access/roles";
import { enrollLink } from "@/lib/domain/placement/links";

export function SubscriptionCard({
  learner,
  ownSubscription,
  managers,
  managerId,
}: LearnerAccount): ReactNode {
  const isTrial = learner.role === "test";
  return (
    <Card as="section">
      <CardHeader
        title="Subscription"
        icon={<CalendarRange />}
        actions={
          isTrial && (
            <ButtonLink size="sm" href={enrollLink(learner.id)}>
              Enroll
            </ButtonLink>
          )
        }
      />
      <CallForm
        call="/learneraccount:saveSubscription"
        params={{ user_id: learner.id }}
        submitLabel="Save subscription"
      >
        <Input
          type="date"
          label="First day"
          name="start_ts"
          defaultValue={ownSubscription.start ?? ""}
          hint="With no dates, the organization's apply."
        />
        <Input
          type="date"
          label="Last day"
          name="expire_ts"
          defaultValue={ownSubscription.end ?? ""}
        />
        <Select
          label="Pay method"
          name="pay_method"
          data-optional
          defaultValue={learner.payMethod ?? ""}
          hint="Wordgrove takes no payments. Move the last day when they renew."
        >
          <Options of={Object.entries({ "": "None", automatic: "Automatic", manual: "Manual" })} />
        </Select>
        <Checkbox
          label="Cancel at period end"
          name="cancel_at_period_end"
          defaultChecked={learner.cancelAtPeriodEnd}
          className="@md:mt-8"
        />
        {!isTrial && (
          <Select
            label="Role"
            name="role"
            defaultValue={ROLE_CODES[learner.role]}
            hint="A super-student runs their own setup."
          >
            <Options
              of={Object.entries({ student: "Student", "super-student": "Super-student" })}
            />
          </Select>
        )}
        {managers && (
          <Select
            label="Account manager"
            name="account_manager_id"
            data-optional
            defaultValue={managerId ?? ""}
          >
            <option value="">None</option>
            <NamedOptions items={managers} />
          </Select>
        )}
      </CallForm>
    </Card>
  );
}
