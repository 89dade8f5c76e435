import type { ReactNode } from "react";
import { SubjectIcon } from "@/components/course/subject-icon";
import { Badge } from "@/components/ui/badge";
import { Card, CardHeader } from "@/components/ui/card";
import { Notice } from "@/components/ui/notice";
import { gradeName } from "@/lib/domain/course/grades";
import { SUBJECT_NAMES, SUBJECTS } from "@/lib/domain/course/subjects";
import { awaitsPlacement } from "@/lib/domain/placement/standing";
import type { Placement, SubjectStanding } from "@/lib/domain/placement/views";
import { explainPlan, learnerName } from "@/lib/domain/placement/words";
import { GradePath } from "./grade-path";

/** Where the learner starts in each subject, as a picture and in words. */
export function StudyPlan({ placement }: { placement: Placement }): ReactNode {
  return (
    <div className="grid gap-5 md:grid-cols-2 print:grid-cols-2">
      {SUBJECTS.map((subject) => (
        <SubjectPlanCard
          key={subject}
          placement={placement}
          standing={placement.standings[subject]}
        />
      ))}
    </div>
  );
}

function SubjectPlanCard({
  placement,
  standing,
}: {
  placement: Placement;
  standing: SubjectStanding;
}): ReactNode {
  const { learner, schoolGrade, enrollments } = placement;
  const { subject, results, proposedGrade, kept } = standing;
  const applied = enrollments.find((each) => each.subject === subject);
  const tested = results.length > 0;
  const startGrade = tested
    ? standing.plan.startGrade
    : (applied?.startGrade ?? standing.plan.startGrade);
  const plan = { ...standing.plan, startGrade, weeklyMinutes: applied?.weeklyMinutes };
  const [lead, ...rest] = explainPlan(plan, learner.firstName || learnerName(learner), schoolGrade);
  const settled = kept || !awaitsPlacement(learner);
  const overridden = applied && applied.startGrade !== startGrade && settled;
  return (
    <Card
      as="section"
      data-subject={subject}
      aria-label={`${SUBJECT_NAMES[subject]} plan`}
      className="break-inside-avoid"
    >
      <CardHeader
        icon={<SubjectIcon subject={subject} />}
        title={SUBJECT_NAMES[subject]}
        actions={<Badge tone="accent">{`Start: ${gradeName(startGrade)}`}</Badge>}
      />
      <GradePath start={startGrade} schoolGrade={schoolGrade} />
      <p className="mt-4 font-medium wrap-anywhere">{lead}</p>
      <p className="mt-1 text-muted">{rest.join(" ")}</p>
      {overridden && (
        <Notice className="mt-4">{`That is what the tests suggest. The account has been set to start at ${gradeName(applied.startGrade)} instead.`}</Notice>
      )}
      {tested && proposedGrade !== null && !settled && (
        <Notice
          tone="warning"
          className="mt-4"
        >{`This may still change: the ${gradeName(proposedGrade)} test comes next.`}</Notice>
      )}
    </Card>
  );
}
