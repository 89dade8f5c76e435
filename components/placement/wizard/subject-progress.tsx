import { Check } from "lucide-react";
import type { ReactNode } from "react";
import { SubjectIcon } from "@/components/course/subject-icon";
import { Badge } from "@/components/ui/badge";
import { Card, CardHeader } from "@/components/ui/card";
import { gradeName } from "@/lib/domain/course/grades";
import { SUBJECT_NAMES } from "@/lib/domain/course/subjects";
import { gradeAbove } from "@/lib/domain/placement/chain";
import { passes } from "@/lib/domain/placement/score-test";
import { isFinished, type SubjectStanding } from "@/lib/domain/placement/views";
import { percent, standingText } from "@/lib/domain/placement/words";

export function SubjectProgress({ standing }: { standing: SubjectStanding }): ReactNode {
  const { subject, results, offered } = standing;
  const name = SUBJECT_NAMES[subject];
  const finished = isFinished(standing);
  const passedTop = results.some(
    ({ grade, region }) => gradeAbove(offered, grade) === undefined && passes(subject, region),
  );
  return (
    <Card flush data-subject={subject} className="space-y-2 p-4">
      <CardHeader
        className=""
        icon={<SubjectIcon subject={subject} />}
        title={name}
        actions={
          <Badge tone={finished ? "success" : "neutral"}>
            {finished && <Check />} {standingText(standing)}
          </Badge>
        }
      />
      {finished && <p className="text-sm">{`Your ${name} tests have been completed.`}</p>}
      {passedTop && (
        <p className="text-sm">
          You have reached the top grade. The next grade&apos;s test will be available soon.
        </p>
      )}
      {results.length > 0 && (
        <p className="text-sm text-muted">
          {results
            .map(({ grade, accuracy }) => `${gradeName(grade)}: ${percent(accuracy)}`)
            .join(" · ")}
        </p>
      )}
    </Card>
  );
}
