import dynamic from "next/dynamic";
import { useRouter } from "next/navigation";
import { type ReactNode, useState } from "react";
import { preloadPictures } from "@/components/problems/preload-pictures";
import type { PracticeTarget } from "@/lib/domain/practice/links";
import type { SessionReport, SessionView } from "@/lib/domain/practice/views";
import { Exercise } from "./exercise/exercise";
import { SetPanel } from "./exercise/set-panel";
import { Demo } from "./lesson/demo";
import { LessonPanel } from "./lesson/lesson-panel";
import { useLessonPlace } from "./lesson/use-lesson-place";
import { WordLesson } from "./lesson/word-lesson";
import { PracticeHeader } from "./practice-header";
import { ProgressCircles } from "./progress-circles";
import { usePractice } from "./use-practice";
import { exitLink } from "./where-next";

const ReportDialog = dynamic(() => import("./report/report-dialog"), { loading: () => null });

interface OpenSessionProps {
  userId: string;
  target: PracticeTarget;
  session: SessionView;
  reopen: () => void;
  goTo: (target: PracticeTarget) => void;
}

function onwardLabel(target: PracticeTarget, report: SessionReport | null): string {
  if (!report) return "Next Problem";
  if (target.fromAfficiency) return "Back To Afficiency";
  return report.kind === "learning" && report.passed ? "Next Skill" : "Continue";
}

export function OpenSession({
  userId,
  target,
  session,
  reopen,
  goTo,
}: OpenSessionProps): ReactNode {
  const { lesson } = session;
  const router = useRouter();
  const practice = usePractice(userId, session, reopen);
  const [place, movePlace] = useLessonPlace(session);
  const [reporting, setReporting] = useState(false);
  const { assisted, current, marks, position, report } = practice;
  const exitHref = exitLink(target, lesson?.chapter);
  const helped = assisted.find((problem) => problem.slot === place.stage);
  const problem = helped ?? current;
  if (practice.next) preloadPictures(practice.next.prompt);

  function startNextStage(): void {
    const after = helped?.slot ?? -1;
    const waiting = assisted.find(({ slot, status }) => slot > after && status === "open");
    movePlace({ stage: waiting?.slot ?? "exercises", demoDone: place.demoDone || !helped });
  }

  function goOn(): void {
    if (helped) startNextStage();
    else if (!report) practice.advance();
    else if (target.fromAfficiency) router.push(exitHref);
    else setReporting(true);
  }

  const side = lesson ? (
    <LessonPanel
      {...{ lesson, place, assisted }}
      ended={report !== null}
      onChoose={(stage) => movePlace({ stage })}
    />
  ) : (
    <SetPanel session={session} problem={current} paused={practice.unsent.length > 0} />
  );
  const teaching = lesson && place.stage === "demo" ? lesson : null;
  // In a word's exercises, the word itself is often the answer.
  const skillName = session.subject === "la" ? problem.skill?.name : teaching?.skillName;

  return (
    <>
      <PracticeHeader {...{ target, exitHref, skillName }}>
        {place.stage === "exercises" && (
          <ProgressCircles
            {...{ marks, position }}
            length={session.length}
            streak={lesson?.streak}
          />
        )}
      </PracticeHeader>
      {teaching?.card ? (
        <WordLesson
          card={teaching.card}
          grade={session.grade}
          side={side}
          onDone={startNextStage}
        />
      ) : teaching ? (
        <Demo lesson={teaching} {...{ place, movePlace, side }} onDone={startNextStage} />
      ) : (
        <Exercise
          key={problem.slot}
          {...{ session, practice, problem, side }}
          assisted={helped !== undefined}
          onward={{ label: onwardLabel(target, report), go: goOn }}
        />
      )}
      {reporting && report && (
        <ReportDialog {...{ target, session, report, goTo }} leave={() => router.push(exitHref)} />
      )}
    </>
  );
}
