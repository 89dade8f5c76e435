import type { ReactNode } from "react";
import { Spoken } from "@/components/problems/spoken";
import { Button } from "@/components/ui/button";
import { Dialog } from "@/components/ui/dialog";
import { Mascot } from "@/components/ui/mascot";
import { isEarlyGrade } from "@/lib/domain/course/grades";

const SPEECH = "Please show this to a grown-up. Then tap the green button.";

interface ExpiryDialogProps {
  lastDay: string;
  schoolGrade: number | null;
  leaving: boolean;
  onClose: () => void;
}

export default function ExpiryDialog(props: ExpiryDialogProps): ReactNode {
  const { lastDay, schoolGrade, leaving, onClose } = props;
  return (
    <Dialog
      open
      onClose={onClose}
      art={<Mascot mood="think" />}
      title="Account Expiration Reminder"
      description={
        <>
          Your Wordgrove subscription will expire on{" "}
          <strong className="whitespace-nowrap">{lastDay}</strong>. To keep going after that day,
          ask a parent or your teacher to renew it.
        </>
      }
      actions={
        <Button onClick={onClose} loading={leaving} data-autofocus>
          OK
        </Button>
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
