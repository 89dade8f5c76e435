"use client";

import { Check, PartyPopper } from "lucide-react";
import { useRouter } from "next/navigation";
import { type ReactNode, useState } from "react";
import { Button } from "@/components/ui/button";
import { Radio } from "@/components/ui/checkbox";
import { Dialog } from "@/components/ui/dialog";
import { Notice } from "@/components/ui/notice";
import { toast } from "@/components/ui/toast";
import { call } from "@/lib/client/call";
import { useForm } from "@/lib/client/use-form";
import { achievementText, type PeerAchievement, REMARKS } from "@/lib/domain/peers/peer-group";

export function CongratulateButton({ achievement }: { achievement: PeerAchievement }): ReactNode {
  const { id, name, congratulated } = achievement;
  const router = useRouter();
  const [open, setOpen] = useState(false);
  const { formProps, submitProps, error } = useForm(async ({ remark = "0" }) => {
    await call("/peergroup:addCongratulationMessage", { achievement_id: id, message: remark });
    toast(`Sent to ${name}`);
    setOpen(false);
    router.refresh();
  });
  // One button for both states, so that the keyboard's place is kept when the dialog closes.
  return (
    <>
      <Button
        variant={congratulated ? "ghost" : "soft"}
        size="sm"
        aria-label={`${congratulated ? "Sent to" : "Congratulate"} ${name}`}
        aria-disabled={congratulated}
        onClick={() => setOpen(!congratulated)}
      >
        {congratulated ? <Check /> : <PartyPopper />} {congratulated ? "Sent" : "Congratulate"}
      </Button>
      <Dialog
        open={open}
        onClose={() => setOpen(false)}
        title={`Congratulate ${name}`}
        description={`${name} ${achievementText(achievement)}.`}
      >
        <form {...formProps} className="grid gap-4">
          <fieldset>
            <legend className="sr-only">Message</legend>
            {REMARKS.map((remark, index) => (
              <Radio
                key={remark}
                name="remark"
                value={index}
                label={remark}
                defaultChecked={index === 0}
              />
            ))}
          </fieldset>
          {error && <Notice tone="danger">{error}</Notice>}
          <Button {...submitProps}>Send</Button>
        </form>
      </Dialog>
    </>
  );
}
