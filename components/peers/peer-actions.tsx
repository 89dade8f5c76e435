"use client";

import { CircleHelp, LogOut } from "lucide-react";
import { useRouter } from "next/navigation";
import { type ReactNode, useState } from "react";
import { Button } from "@/components/ui/button";
import { ConfirmDialog, Dialog } from "@/components/ui/dialog";
import { Notice } from "@/components/ui/notice";
import { call } from "@/lib/client/call";
import { useAction } from "@/lib/client/use-action";
import { MAX_PEERS, MIN_PEERS } from "@/lib/domain/peers/peer-group";

const INSTRUCTIONS = [
  `Your peer group is ${MIN_PEERS} to ${MAX_PEERS} learners in your school grade who chose to join.`,
  "Choose a section and press Search to see its board.",
  "The further you are through the course, the higher your position. Ties share a position.",
  "Others see your first name, last initial, position and achievements, but never your scores or the grade you are working in.",
  "When someone earns an honor or reaches a grade goal, you can congratulate them once.",
  "You can leave at any time, and join again from Home.",
];

export function PeerActions({ isMember }: { isMember: boolean }): ReactNode {
  const router = useRouter();
  const [dialog, setDialog] = useState<"instructions" | "leave" | null>(null);
  const { pending, error, run } = useAction();
  const close = (): void => setDialog(null);
  function leave(): void {
    run(
      () => call("/peergroup:offListPeerGroup", { off_list: true }),
      () => router.replace("/home"),
    );
  }
  return (
    <>
      <Button variant="secondary" size="sm" onClick={() => setDialog("instructions")}>
        <CircleHelp /> Instructions
      </Button>
      {isMember && (
        <Button variant="ghost" size="sm" onClick={() => setDialog("leave")}>
          <LogOut /> Leave Peer Group
        </Button>
      )}
      <Dialog
        open={dialog === "instructions"}
        onClose={close}
        title="Instructions"
        size="md"
        actions={<Button onClick={close}>OK</Button>}
      >
        <ul className="grid list-disc gap-2 pl-5 marker:text-primary-500">
          {INSTRUCTIONS.map((line) => (
            <li key={line}>{line}</li>
          ))}
        </ul>
      </Dialog>
      <ConfirmDialog
        open={dialog === "leave"}
        title="Leave your peer group?"
        description="Your name comes off the board. You can join again from Home."
        danger
        loading={pending}
        onConfirm={leave}
        onCancel={close}
      >
        {error && <Notice tone="danger">{error}</Notice>}
      </ConfirmDialog>
    </>
  );
}
