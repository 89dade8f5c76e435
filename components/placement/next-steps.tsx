import { House, Map } from "lucide-react";
import type { ReactNode } from "react";
import { ButtonLink } from "@/components/ui/button";
import { otherSubject, SUBJECT_NAMES } from "@/lib/domain/course/subjects";
import { planLink, setupLink } from "@/lib/domain/placement/links";
import { type ChainSummary, openTestOf } from "@/lib/domain/placement/views";
import { StartTestButton } from "./start-test-button";

/** The way on from a result: the next part, else the other subject, else the plan or home. */
export function NextSteps({ summary }: { summary: ChainSummary }): ReactNode {
  const { learner, standings, test, parts } = summary;
  const { startATest, accountSetup, home, test: hasTestMenu } = learner.toggles;
  const { subject } = test;
  const last = parts.at(-1);
  const diagnostic = test.type === "diagnostic";
  const mayTest = diagnostic && (startATest || accountSetup);
  const fromSetup = !startATest;
  const isLatest = last !== undefined && standings[subject].latest?.id === last.id;
  const other = standings[otherSubject(subject)];

  let next: ReactNode = null;
  if (mayTest && isLatest && last.nextGrade !== null) {
    next = (
      <StartTestButton
        order={{ subject, fromSetup }}
      >{`Start Part ${last.part + 1} Test`}</StartTestButton>
    );
  } else if (mayTest && isLatest && last.region === null) {
    next = (
      <StartTestButton order={{ subject, fromSetup, grade: last.grade }}>
        Take This Test Again
      </StartTestButton>
    );
  } else if (mayTest && isLatest && other.proposedGrade !== null) {
    next = (
      <StartTestButton order={{ subject: other.subject, fromSetup }}>
        {`${openTestOf(other) ? "Resume" : "Start"} the ${SUBJECT_NAMES[other.subject]} Test`}
      </StartTestButton>
    );
  }
  const settled = !next && test.status === "ended";
  const goesHome = settled && home && learner.placed;
  const chainGoesOn = isLatest && last.nextGrade !== null;

  return (
    <div className="flex flex-wrap items-center justify-center gap-3 max-sm:*:w-full">
      {next}
      {goesHome && (
        <ButtonLink size="lg" href="/home">
          <House /> Start Learning
        </ButtonLink>
      )}
      {diagnostic && (
        <ButtonLink
          href={planLink()}
          {...(settled && !goesHome ? { size: "lg" } : { variant: "secondary" })}
        >
          <Map /> View Study Plan
        </ButtonLink>
      )}
      {!chainGoesOn && (startATest || accountSetup) && (
        <ButtonLink
          variant="secondary"
          href={startATest && hasTestMenu ? "/configTest" : setupLink()}
        >
          Back to Test Page
        </ButtonLink>
      )}
    </div>
  );
}
