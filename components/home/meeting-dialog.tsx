import type { ReactNode } from "react";
import { Button, buttonClass } from "@/components/ui/button";
import { Dialog } from "@/components/ui/dialog";
import { Mascot } from "@/components/ui/mascot";

interface MeetingDialogProps {
  /** Set when the meeting is on, but the browser would not open a tab by itself. */
  link: string | null;
  onClose: () => void;
}

export function MeetingDialog({ link, onClose }: MeetingDialogProps): ReactNode {
  return (
    <Dialog
      open
      onClose={onClose}
      art={<Mascot mood={link ? "happy" : "sleep"} className="size-24" />}
      title={link ? "Your meeting is ready" : "Meeting not started"}
      description={link ? "It opens in a new tab." : "Please come back at the correct time."}
      actions={
        link ? (
          <a href={link} target="_blank" rel="noreferrer" className={buttonClass({})}>
            Open Meeting
          </a>
        ) : (
          <Button data-autofocus onClick={onClose}>
            OK
          </Button>
        )
      }
    />
  );
}
