import { ArrowRight, X } from "lucide-react";
import Link from "next/link";
import { type ReactNode, useTransition } from "react";
import { useReader } from "@/components/problems/grade-context";
import { ReadAloud } from "@/components/problems/speak-button";
import { useNarration } from "@/components/problems/use-narration";
import { Button } from "@/components/ui/button";
import { Dialog } from "@/components/ui/dialog";
import { Mascot } from "@/components/ui/mascot";
import { type PracticeTarget, problemsLink } from "@/lib/domain/practice/links";
import type { SessionReport, SessionView } from "@/lib/domain/practice/views";
import { SESSION_NAMES } from "../practice-header";
import { whereNext } from "../where-next";
import { Confetti } from "./confetti";
import { LevelChanges, Scores } from "./report-figures";
import { reportWords } from "./report-words";

interface ReportDialogProps {
  target: PracticeTarget;
  session: SessionView;
  report: SessionReport;
  goTo: (target: PracticeTarget) => void;
  leave: () => void;
}

export default function ReportDialog(props: ReportDialogProps): ReactNode {
  const { target, session, report, goTo, leave } = props;
  const { subject, grade } = session;
  const [going, startGoing] = useTransition();
  const { celebrate, headline, detail, closing, asks } = reportWords(session, report);
  const speech = [headline, detail, closing].filter((line) => line !== undefined);
  const next = whereNext(target, report);
  const nextSkill = report.kind === "learning" ? report.nextSkill : null;
  useNarration(useReader().preReader ? speech : []);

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
      <Button
        size="lg"
        data-autofocus
        loading={going}
        onClick={() => startGoing(() => (next ? goTo(next) : leave()))}
      >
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
      <div data-subject={subject} className="-mt-4 space-y-3 text-center">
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
        {nextSkill && (
          <p className="rounded-2xl bg-accent-50 px-4 py-3 text-accent-800">
            Up next: <strong>{nextSkill.name}</strong>
          </p>
        )}
        {report.kind === "learning" && report.passed && nextSkill && !target.path && (
          <Link
            href={problemsLink({ subject, grade, kind: "proficiency" })}
            className="inline-flex min-h-11 items-center link text-sm"
          >
            Or level it up in a Proficiency Session
          </Link>
        )}
      </div>
    </Dialog>
  );
}
