"use client";

import { Check, ListPlus } from "lucide-react";
import { useRouter } from "next/navigation";
import type { ReactNode } from "react";
import { Badge } from "@/components/ui/badge";
import { Button } from "@/components/ui/button";
import { toast } from "@/components/ui/toast";
import { call } from "@/lib/client/call";
import { useAction } from "@/lib/client/use-action";
import { countOf } from "@/lib/domain/classes/names";

interface AssignButtonProps {
  skillId: string;
  /** Those who do not have it assigned yet. */
  learnerIds: string[];
  children: ReactNode;
}

export function AssignButton({ skillId, learnerIds, children }: AssignButtonProps): ReactNode {
  const router = useRouter();
  const { run, pending, error } = useAction();
  if (learnerIds.length === 0)
    return (
      <Badge tone="success">
        <Check /> Assigned
      </Badge>
    );

  function assign(): void {
    run(
      () => call("/userassignment:assignSkill", { user_ids: learnerIds, skill_id: skillId }),
      ({ left_out }) => {
        toast(
          `It is now first in the week for ${countOf(learnerIds.length - left_out.length, "learner")}.`,
        );
        if (left_out.length > 0) {
          const names = left_out.map(({ name }) => name).join(", ");
          toast(
            `Left out ${names}: not placed yet, or the skill is locked or disabled.`,
            "warning",
          );
        }
        router.refresh();
      },
    );
  }
  return (
    <div>
      <Button size="sm" loading={pending} onClick={assign}>
        {!pending && <ListPlus />} {children}
      </Button>
      {error && (
        <p role="alert" className="mt-1 max-w-72 text-sm text-danger-700">
          {error}
        </p>
      )}
    </div>
  );
}
