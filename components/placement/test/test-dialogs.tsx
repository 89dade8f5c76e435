import { Pause, Play } from "lucide-react";
import { useRouter } from "next/navigation";
import { type ReactNode, useState } from "react";
import { Button } from "@/components/ui/button";
import { Dialog } from "@/components/ui/dialog";
import { Mascot } from "@/components/ui/mascot";
import { Notice } from "@/components/ui/notice";
import { useAction } from "@/lib/client/use-action";
import { isEarlyGrade } from "@/lib/domain/course/grades";
import { PAUSE_LIMIT_DAYS, SECTION_NAMES } from "@/lib/domain/placement/test";
import type { TestView } from "@/lib/domain/placement/views";
import { Spoken } from "@/components/problems/spoken";
import type { OpenTest } from "./use-test";

interface DialogProps {
  test: OpenTest;
  view: TestView;
}

function notes(view: TestView, speech: string, error: string | null): ReactNode {
  if (error) return <Notice tone="danger">{error}</Notice>;
  return (
    isEarlyGrade(view.readerGrade) && (
      <div className="text-center">
        <Spoken grade={view.readerGrade} text={speech} />
      </div>
    )
  );
}

export function LeaveDialog({
  test,
  view,
  onStay,
}: DialogProps & { onStay: () => void }): ReactNode {
  const router = useRouter();
  const { pending, error, run } = useAction();
  const [chosen, setChosen] = useState<"pause" | "finish">();
  const leaving = (command: "pause" | "finish"): { loading: boolean; onClick: () => void } => ({
    loading: pending && chosen === command,
    onClick() {
      setChosen(command);
      run(
        () => test.command(command),
        ({ exitHref }) => router.replace(exitHref),
      );
    },
  });
  return (
    <Dialog
      open
      size="md"
      onClose={onStay}
      art={<Mascot mood="think" className="size-24" />}
      title="Leave the test?"
      description={`Pause keeps your answers and your time for ${PAUSE_LIMIT_DAYS} days. Finish ends the test now, and scores what you have answered.`}
      actions={
        <>
          <Button variant="secondary" {...leaving("finish")}>
            Finish
          </Button>
          <Button variant="sun" {...leaving("pause")}>
            <Pause /> Pause
          </Button>
          <Button data-autofocus onClick={onStay}>
            <Play /> Keep Going
          </Button>
        </>
      }
    >
      {notes(view, "Tap the green button to keep going, or the yellow one to take a break.", error)}
    </Dialog>
  );
}

/** Shown while the clock is stopped: before the second part, and after a long silence. */
export function WaitingDialog({
  test,
  view,
  onLeave,
}: DialogProps & { onLeave: () => void }): ReactNode {
  const { pending, error, run } = useAction();
  const paused = view.status === "paused";
  const part = view.sectionNumber;
  const partTitle = view.ranOutOfTime
    ? `Time is up for part ${part - 1}`
    : `Part ${part - 1} is done!`;
  return (
    <Dialog
      open
      art={<Mascot mood={paused ? "sleep" : "cheer"} className="size-24" />}
      title={paused ? "Your test is paused" : partTitle}
      description={
        paused
          ? "The clock has stopped, so you have lost no time. You will get a new problem when you go on."
          : `Click OK to start part ${part}, ${SECTION_NAMES[view.section]}.`
      }
      actions={
        <>
          <Button variant="secondary" size="lg" onClick={onLeave}>
            Later
          </Button>
          <Button
            size="lg"
            data-autofocus
            loading={pending}
            onClick={() => run(() => test.command("resume"))}
          >
            <Play /> {paused ? "Resume" : "OK"}
          </Button>
        </>
      }
    >
      {notes(
        view,
        paused
          ? "Tap the green button to go on."
          : "Well done! Now for some stories. Tap the green button.",
        error,
      )}
    </Dialog>
  );
}
