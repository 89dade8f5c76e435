"use client";

import { ArrowRight, X } from "lucide-react";
import { useRouter } from "next/navigation";
import { type ReactNode, useState, useTransition } from "react";
import { GO_ON_CUE } from "@/components/problems/cues";
import { useReader } from "@/components/problems/grade-context";
import { ReadAloud } from "@/components/problems/speak-button";
import { useNarration } from "@/components/problems/use-narration";
import { Button } from "@/components/ui/button";
import { Dialog } from "@/components/ui/dialog";
import { Mascot } from "@/components/ui/mascot";
import { createExtraWork } from "@/lib/client/week-calls";
import type { Task } from "@/lib/domain/assignments/views";
import { practiceLink } from "@/lib/domain/practice/links";

const OFFER = {
  title: "Congratulations!",
  text: "You successfully completed this week's assignments. Would you like to earn more credit?",
};

const FAILURE = {
  title: "Failed to Create Extra Assignments",
  text: "Sorry! Something went wrong when creating extra assignments. Please contact your tutor!",
};

interface ExtraWorkDialogProps {
  open: boolean;
  onClose: () => void;
  /** Replaces going to the first new task. */
  onCreated?: (task: Task) => void;
}

export function ExtraWorkDialog({ open, onClose, onCreated }: ExtraWorkDialogProps): ReactNode {
  const router = useRouter();
  const [creating, startCreating] = useTransition();
  const [failure, setFailure] = useState<{ cause?: string } | null>(null);
  const { title, text } = failure ? FAILURE : OFFER;
  const cue = failure ? GO_ON_CUE : "Tap the green button for more, or the white one to stop.";
  useNarration(useReader().preReader && open ? [title, text, cue] : []);

  function close(): void {
    onClose();
    setFailure(null);
  }

  async function create(): Promise<void> {
    try {
      const task = await createExtraWork();
      if (!task) return setFailure({});
      startCreating(() => (onCreated ? onCreated(task) : router.push(practiceLink(task))));
    } catch (error) {
      setFailure({ cause: error instanceof Error ? error.message : undefined });
    }
  }

  const actions = failure ? (
    <Button size="lg" data-autofocus onClick={close}>
      OK
    </Button>
  ) : (
    <>
      <Button size="lg" variant="secondary" disabled={creating} onClick={close}>
        <X /> No
      </Button>
      <Button size="lg" data-autofocus loading={creating} onClick={() => startCreating(create)}>
        Yes <ArrowRight />
      </Button>
    </>
  );
  const art = <Mascot mood={failure ? "oops" : "cheer"} className="size-28 animate-pop" />;

  return (
    <Dialog key={title} {...{ open, title, art, actions }} description={text} onClose={close}>
      {failure?.cause && <p className="text-center text-sm text-muted">{failure.cause}</p>}
      <div className="flex justify-center empty:hidden">
        <ReadAloud speech={[title, text]} label="Read this aloud" />
      </div>
    </Dialog>
  );
}
