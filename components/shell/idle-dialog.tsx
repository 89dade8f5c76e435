import type { ReactNode } from "react";
import { Spoken } from "@/components/problems/spoken";
import { Button } from "@/components/ui/button";
import { Dialog } from "@/components/ui/dialog";
import { Mascot } from "@/components/ui/mascot";
import { toast } from "@/components/ui/toast";
import { isEarlyGrade } from "@/lib/domain/course/grades";
import { logOut } from "./log-out";

const SPEECH = "Are you still there? Tap the green button to keep going.";

interface IdleDialogProps {
  msLeft: number;
  schoolGrade: number | null;
  onContinue: () => Promise<void>;
}

export default function IdleDialog({
  msLeft,
  schoolGrade,
  onContinue,
}: IdleDialogProps): ReactNode {
  const minutes = Math.max(1, Math.round(msLeft / 60_000));
  const stay = (): void =>
    void onContinue().catch((error: Error) => toast(error.message, "danger"));
  return (
    <Dialog
      open
      art={<Mascot mood="sleep" />}
      title="Are you still there?"
      description={`To keep your account safe, we will log you out in ${minutes} ${minutes === 1 ? "minute" : "minutes"}.`}
      actions={
        <>
          <Button variant="secondary" onClick={logOut}>
            Logout
          </Button>
          <Button onClick={stay} data-autofocus>
            Continue
          </Button>
        </>
      }
    >
      {schoolGrade !== null && isEarlyGrade(schoolGrade) && (
        <div className="text-center">
          <Spoken grade={schoolGrade} text={SPEECH} />
        </div>
      )}
    </Dialog>
  );
}
