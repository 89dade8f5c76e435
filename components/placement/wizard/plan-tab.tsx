import { type ReactNode, useState } from "react";
import { Button } from "@/components/ui/button";
import { Dialog } from "@/components/ui/dialog";
import { Mascot } from "@/components/ui/mascot";
import { Notice } from "@/components/ui/notice";
import { PrintButton } from "@/components/ui/print-button";
import { call, CallError } from "@/lib/client/call";
import { isStaff } from "@/lib/domain/access/roles";
import { ALREADY_SET_UP } from "@/lib/domain/placement/standing";
import type { Placement } from "@/lib/domain/placement/views";
import { learnerName } from "@/lib/domain/placement/words";
import { ConfirmSetup } from "../confirm-setup";
import { Spoken } from "@/components/problems/spoken";
import { StudyPlan } from "../study-plan";

interface PlanTabProps {
  placement: Placement;
  isSetUp: boolean;
  onSetUp: () => void;
}

export function PlanTab({ placement, isSetUp, onSetUp }: PlanTabProps): ReactNode {
  const { learner } = placement;
  const isTrial = learner.role === "test";
  const [state, setState] = useState<"idle" | "saving" | "done" | "failed">("idle");
  const close = (): void => setState("idle");

  async function setUp(): Promise<void> {
    setState("saving");
    const isDone = await call("/userassignment:upsertUserLearningInfo", {}).then(
      () => true,
      // An earlier try, whose reply was lost, has set it up.
      (error: unknown) => error instanceof CallError && error.message === ALREADY_SET_UP,
    );
    setState(isDone ? "done" : "failed");
    if (isDone) onSetUp();
  }

  const ok = (
    <Button data-autofocus onClick={close}>
      OK
    </Button>
  );
  return (
    <div className="space-y-4">
      <div className="flex flex-wrap items-center gap-3">
        <h2 className="min-w-0 flex-1 basis-56 text-xl wrap-anywhere">{`Study Plan for ${learnerName(learner)}`}</h2>
        <Spoken
          grade={learner.schoolGrade}
          text="Here is your plan. I am standing where you will start. Tap the green button."
        />
        <PrintButton />
        {!isTrial && !isStaff(learner.role) && (
          <ConfirmSetup
            label="Setup My Account"
            schoolGrade={learner.schoolGrade}
            pending={state === "saving"}
            disabled={isSetUp}
            onConfirmed={setUp}
          />
        )}
      </div>
      {isSetUp && <Notice className="print:hidden">{ALREADY_SET_UP}</Notice>}
      <StudyPlan placement={placement} />
      {isTrial && (
        <Notice className="print:hidden">
          To begin this plan, ask whoever gave you the trial to enroll you. Your results are kept.
        </Notice>
      )}
      <Dialog
        open={state === "done"}
        onClose={close}
        art={<Mascot mood="cheer" />}
        title="Congratulations!"
        description="Account setup Completed"
        actions={ok}
      />
      <Dialog
        open={state === "failed"}
        onClose={close}
        art={<Mascot mood="oops" />}
        title="Error"
        description="Account setup failed!"
        actions={ok}
      >
        <p className="text-center">Your results are safe. Check your connection, then try again.</p>
      </Dialog>
    </div>
  );
}
