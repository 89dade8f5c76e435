import { ArrowRight, X } from "lucide-react";
import { type ReactNode, useTransition } from "react";
import { GO_ON_CUE } from "@/components/problems/cues";
import { useReader } from "@/components/problems/grade-context";
import { ReadAloud } from "@/components/problems/speak-button";
import { useNarration } from "@/components/problems/use-narration";
import { Button } from "@/components/ui/button";
import { Dialog } from "@/components/ui/dialog";
import { Mascot } from "@/components/ui/mascot";
import type { PracticeTarget } from "@/lib/domain/practice/links";
import type { SessionReport, SessionView } from "@/lib/domain/practice/views";
import { SESSION_NAMES } from "../practice-header";
import { Confetti } from "./confetti";
import { LevelChanges, Scores } from "./report-figures";
import type { ReportWords } from "./report-words";

export interface ReportProps {
  target: PracticeTarget;
  session: SessionView;
  report: SessionReport;
  goTo: (target: PracticeTarget) => void;
  leave: () => void;
}

interface ReportCardProps extends Pick<ReportProps, "session" | "report" | "leave"> {
  words: ReportWords;
  upNext?: string;
  /** What Yes or OK does. */
  goOn: () => void;
  children?: ReactNode;
}

export function ReportCard(props: ReportCardProps): ReactNode {
  const { session, report, leave, words, upNext, goOn, children } = props;
  const { celebrate, headline, detail, closing, asks } = words;
  const [going, startGoing] = useTransition();
  const speech = [headline, detail, closing].filter((line) => line !== undefined);
  useNarration(useReader().preReader ? [...speech, GO_ON_CUE] : []);

  const art = (
    <span className="relative -mt-2 -mb-1">
      <Mascot mood={celebrate ? "cheer" : "happy"} className="size-24 animate-pop" />
      {celebrate && <Confetti />}
    </span>
  );
  const actions = (
    <>
      {asks && (
        <Button size="lg" variant="secondary" onClick={leave}>
          <X /> No
        </Button>
      )}
      <Button size="lg" data-autofocus loading={going} onClick={() => startGoing(goOn)}>
        {asks ? "Yes" : "OK"} <ArrowRight />
      </Button>
    </>
  );
  const title = (
    <span className="block text-sm font-medium tracking-normal text-muted">
      {`${SESSION_NAMES[session.kind]} Report`}
    </span>
  );

  return (
    <Dialog open size="md" {...{ title, art, actions }}>
      <div data-subject={session.subject} className="-mt-4 space-y-3 text-center">
        <p className="text-2xl font-semibold tracking-tight text-primary-700 sm:text-3xl">
          {headline}
        </p>
        {report.kind === "proficiency" && (
          <LevelChanges session={session} changes={report.changes} />
        )}
        {report.kind === "afficiency" && <Scores summary={report} />}
        {detail && <p className="text-balance text-muted">{detail}</p>}
        <div className="flex items-center justify-center gap-3 pt-1">
          <p className="text-lg font-medium text-balance">{closing}</p>
          <ReadAloud speech={speech} label="Read the report aloud" />
        </div>
        {upNext && (
          <p className="rounded-2xl bg-accent-50 px-4 py-3 text-accent-800">
            Up next: <strong>{upNext}</strong>
          </p>
        )}
        {children}
      </div>
    </Dialog>
  );
}
