import type { ReactNode } from "react";
import { ButtonLink } from "@/components/ui/button";
import { PrintButton } from "@/components/ui/print-button";
import type { Actor } from "@/lib/domain/access/actor";
import { isOneOf, isStaff, MANAGER_ROLES } from "@/lib/domain/access/roles";
import { enrollLink, SETUP_TABS, setupLink } from "@/lib/domain/placement/links";
import { awaitsPlacement } from "@/lib/domain/placement/standing";
import { hasTestsLeft, type Placement } from "@/lib/domain/placement/views";
import { StaffPlanAction } from "./staff-plan-action";

/** What the reader of a study plan can do about it. */
export function PlanActions({
  actor,
  placement,
}: {
  actor: Actor;
  placement: Placement;
}): ReactNode {
  const { learner } = placement;
  const standings = Object.values(placement.standings);
  const isTrial = learner.role === "test";
  const tested = standings.some(({ results, kept }) => !kept && results.length > 0);
  const testsLeft = hasTestsLeft(placement.standings);
  const own = learner.id === actor.id;
  const ownTurn = own && actor.toggles.accountSetup && awaitsPlacement(learner);
  return (
    <>
      <PrintButton />
      {ownTurn && testsLeft && <ButtonLink href={setupLink()}>Go to the Tests</ButtonLink>}
      {ownTurn && !testsLeft && !isTrial && !isStaff(actor.role) && (
        <ButtonLink href={setupLink(SETUP_TABS.plan)}>Go to Account Setup</ButtonLink>
      )}
      {!own && (tested || !awaitsPlacement(learner) || standings.some(({ kept }) => kept)) && (
        <StaffPlanAction action="reopen" userId={learner.id} />
      )}
      {!own && tested && !isTrial && <StaffPlanAction action="apply" userId={learner.id} />}
      {isTrial && isOneOf(actor.role, MANAGER_ROLES) && (
        <ButtonLink href={enrollLink(learner.id)}>Enroll</ButtonLink>
      )}
    </>
  );
}
