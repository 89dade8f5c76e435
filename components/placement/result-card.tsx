import { Play } from "lucide-react";
import type { ReactNode } from "react";
import { SubjectIcon } from "@/components/course/subject-icon";
import { Badge } from "@/components/ui/badge";
import { ButtonLink } from "@/components/ui/button";
import { Card, CardHeader } from "@/components/ui/card";
import { Stat } from "@/components/ui/stat";
import { countOf } from "@/lib/domain/classes/names";
import { SUBJECT_NAMES } from "@/lib/domain/course/subjects";
import { testLink } from "@/lib/domain/placement/links";
import { speedLabel } from "@/lib/domain/placement/score-test";
import { PAUSE_LIMIT_DAYS, TEST_TYPE_NAMES } from "@/lib/domain/placement/test";
import type { TestRecord } from "@/lib/domain/placement/views";
import {
  dayAndTime,
  explainResult,
  partTitle,
  percent,
  recommendationText,
} from "@/lib/domain/placement/words";
import { DetailsButton } from "./details-button";

interface ResultCardProps {
  test: TestRecord;
  timeZone: string;
  detailsLabel?: string;
  canResume?: boolean;
}

export function ResultCard({
  test,
  timeZone,
  detailsLabel = "View Test Details",
  canResume,
}: ResultCardProps): ReactNode {
  const subject = SUBJECT_NAMES[test.subject];
  const ended = test.status === "ended";
  return (
    <Card as="li" data-subject={test.subject} className="flex flex-col">
      <CardHeader
        className="mb-2"
        icon={<SubjectIcon subject={test.subject} />}
        title={partTitle(test)}
        actions={
          <Badge tone={test.region === null ? "warning" : "accent"}>
            {ended ? recommendationText(test) : "Not finished"}
          </Badge>
        }
      />
      <p className="text-sm text-muted">{`${subject} · ${TEST_TYPE_NAMES[test.type]} · ${dayAndTime(test.startedAt, timeZone)}`}</p>
      {ended && (
        <dl className="mt-4 flex flex-wrap gap-x-6 gap-y-2 sm:gap-x-10">
          <Stat label="Accuracy">{percent(test.accuracy)}</Stat>
          <Stat label={`Speed: ${test.timeFactor === null ? "untimed" : speedLabel(test.speed)}`}>
            {test.speed.toFixed(2)}
          </Stat>
          <Stat label="Region">{test.region ?? "None"}</Stat>
        </dl>
      )}
      <p className="my-4 flex-1">
        {ended
          ? explainResult(test)
          : `${countOf(test.answered, "answer")} saved. This test waits ${PAUSE_LIMIT_DAYS} days, then ends by itself.`}
      </p>
      <div>
        {ended ? (
          <DetailsButton testId={test.id} testName={`${subject}, ${partTitle(test)}`}>
            {detailsLabel}
          </DetailsButton>
        ) : (
          canResume && (
            <ButtonLink size="sm" href={testLink(test.id)}>
              <Play /> Resume
            </ButtonLink>
          )
        )}
      </div>
    </Card>
  );
}
