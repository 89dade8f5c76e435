import { Database } from "lucide-react";
import type { ReactNode } from "react";
import { TogglesDialog } from "@/components/admin/toggles-dialog";
import { FormButton } from "@/components/forms/call-form";
import { buttonClass } from "@/components/ui/button";
import { Card, CardHeader } from "@/components/ui/card";
import { Input } from "@/components/ui/field";
import type { Actor } from "@/lib/domain/access/actor";

export function LearnerDataCard({
  learner,
  withToggles,
}: {
  learner: Actor;
  withToggles: boolean;
}): ReactNode {
  return (
    <Card as="section">
      <CardHeader title={withToggles ? "Features and data" : "Data"} icon={<Database />} />
      <div className="flex flex-wrap gap-3">
        {withToggles && <TogglesDialog user={learner} />}
        <a
          download
          href={`/english/api/v1.0/learnerdata/${learner.id}`}
          className={buttonClass({ variant: "secondary", size: "sm" })}
        >
          Download their data
        </a>
        <FormButton
          call="/learnerdata:eraseLearner"
          params={{ user_id: learner.id }}
          label="Erase this learner"
          submitLabel="Erase for good"
          danger
          description="This deletes the account with every answer, test and token. It cannot be undone. To keep the history, archive them instead."
        >
          <Input
            label={`Type “${learner.username}” to confirm`}
            name="username"
            required
            autoCapitalize="none"
            autoComplete="off"
            className="col-span-full"
          />
        </FormButton>
      </div>
    </Card>
  );
}
