import type { ReactNode } from "react";
import { ButtonLink } from "@/components/ui/button";
import { Card } from "@/components/ui/card";
import { EmptyState } from "@/components/ui/empty-state";
import { Mascot } from "@/components/ui/mascot";
import { COURSES_LINK } from "@/lib/domain/practice/links";

export function ClosedGrade({ locked }: { locked: boolean }): ReactNode {
  return (
    <Card>
      <EmptyState
        art={<Mascot mood="sleep" />}
        title={locked ? "Your teacher has locked this grade" : "This grade is not available"}
        action={<ButtonLink href={COURSES_LINK}>See my courses</ButtonLink>}
      >
        Choose another grade, or ask your teacher about this one.
      </EmptyState>
    </Card>
  );
}
