import { History, Map, Play, Table2 } from "lucide-react";
import { type ReactNode, useState } from "react";
import { GradeOptions, SubjectOptions } from "@/components/forms/course-options";
import { Button, ButtonLink } from "@/components/ui/button";
import { Card } from "@/components/ui/card";
import { Select } from "@/components/ui/field";
import { Notice } from "@/components/ui/notice";
import { gradeName } from "@/lib/domain/course/grades";
import { type Subject, SUBJECT_NAMES } from "@/lib/domain/course/subjects";
import { SETUP_TABS, testLink } from "@/lib/domain/placement/links";
import {
  isFinished,
  openTestOf,
  type Placement,
  type SubjectStanding,
} from "@/lib/domain/placement/views";
import { explainResult } from "@/lib/domain/placement/words";
import { StartTestButton } from "../start-test-button";
import { SubjectProgress } from "./subject-progress";
import { TabHeading } from "./tab-heading";

interface DiagnosticTabProps {
  placement: Placement;
  goTo: (tab: number) => void;
}

/** An open test first, then a subject under way, then one that is not begun. */
function mostPressing(standings: SubjectStanding[]): SubjectStanding | undefined {
  const unfinished = standings.filter(({ proposedGrade }) => proposedGrade !== null);
  return standings.find(openTestOf) ?? unfinished.find(({ latest }) => latest) ?? unfinished[0];
}

export function DiagnosticTab({ placement, goTo }: DiagnosticTabProps): ReactNode {
  const { learner } = placement;
  const standings = Object.values(placement.standings);
  const open = standings.filter(({ kept }) => !kept);
  const pressing = mostPressing(open);
  const [retesting, setRetesting] = useState(false);
  return (
    <div className="grid items-start gap-5 lg:grid-cols-[minmax(0,3fr)_minmax(0,2fr)]">
      <Card>
        {pressing || retesting || !standings.some(isFinished) ? (
          <TestChooser placement={placement} first={(pressing ?? open[0])?.subject ?? "la"} />
        ) : (
          <>
            <TabHeading
              mood="cheer"
              title="Congratulations! You have completed the Diagnostic Test."
              schoolGrade={learner.schoolGrade}
              speech="You did it! Tap the green button to see your plan."
            />
            <div className="flex flex-wrap items-center gap-3 *:grow">
              <Button size="lg" onClick={() => goTo(SETUP_TABS.plan)}>
                <Map /> View Study Plan
              </Button>
              <Button size="lg" variant="secondary" onClick={() => setRetesting(true)}>
                Test / Retest Another Grade
              </Button>
            </div>
          </>
        )}
      </Card>
      <div className="space-y-3">
        {standings.map((standing) => (
          <SubjectProgress key={standing.subject} standing={standing} />
        ))}
        <div className="flex flex-wrap gap-1">
          {learner.toggles.myTestRecord && (
            <ButtonLink variant="ghost" size="sm" href="/testRecords">
              <History /> View Test History
            </ButtonLink>
          )}
          <Button variant="ghost" size="sm" onClick={() => goTo(SETUP_TABS.results)}>
            <Table2 /> View Consolidated Result
          </Button>
        </div>
      </div>
    </div>
  );
}

function invitation(standing: SubjectStanding): string {
  if (openTestOf(standing)) return "Your test is waiting for you.";
  if (standing.proposedGrade === null) return "Select a grade to test.";
  if (standing.results.length === 0)
    return `Ready for your first ${SUBJECT_NAMES[standing.subject]} test?`;
  return "Based on your previous test result, please test the following grade.";
}

function TestChooser({ placement, first }: { placement: Placement; first: Subject }): ReactNode {
  const { learner, standings } = placement;
  const [choice, setChoice] = useState<{ subject: Subject; grade?: number }>({ subject: first });
  const { subject } = choice;
  const standing = standings[subject];
  const { latest, offered } = standing;
  const open = openTestOf(standing);
  const grade = open?.grade ?? choice.grade ?? standing.proposedGrade ?? standing.plan.startGrade;
  const begun = Object.values(standings).some((each) => !each.kept && each.latest);
  return (
    <>
      <TabHeading
        title={invitation(standing)}
        schoolGrade={learner.schoolGrade}
        speech={
          begun
            ? "Good work! There are some more questions. Tap the big green button when you are ready."
            : "Tap the big green button to start."
        }
      >
        {open &&
          `You are part of the way through ${gradeName(open.grade)} ${SUBJECT_NAMES[subject]}.`}
      </TabHeading>
      <div className="grid gap-4 sm:grid-cols-2 sm:*:nth-[n+3]:col-span-2">
        <Select
          label="Section"
          value={subject}
          disabled={standings.la.kept || standings.voc.kept}
          onChange={({ target }) => setChoice({ subject: target.value as Subject })}
        >
          <SubjectOptions />
        </Select>
        <Select
          label="Grade"
          value={grade}
          disabled={open !== null}
          onChange={({ target }) => setChoice({ subject, grade: Number(target.value) })}
        >
          <GradeOptions grades={offered} />
        </Select>
        {latest?.status === "ended" && latest.region === null && (
          <Notice tone="warning">{explainResult(latest)}</Notice>
        )}
        {open ? (
          <ButtonLink size="lg" href={testLink(open.id)}>
            <Play className="fill-current" /> Resume Test
          </ButtonLink>
        ) : (
          <StartTestButton order={{ subject, grade, fromSetup: true }}>Start Test</StartTestButton>
        )}
      </div>
    </>
  );
}
