import type { ReactNode } from "react";
import { SubjectIcon } from "@/components/course/subject-icon";
import { ProgressBar } from "@/components/ui/progress-bar";
import { Table, TableHead } from "@/components/ui/table";
import { SUBJECT_NAMES } from "@/lib/domain/course/subjects";
import { shortDay } from "@/lib/domain/home/words";
import type { SkillRef } from "@/lib/domain/reports/needs";
import {
  gradeComparison,
  type LearnerProgress,
  type SubjectProgress,
} from "@/lib/domain/reports/progress";
import { accuracyOf, minutesOf, percentOrDash } from "@/lib/domain/reports/words";
import { Completion } from "./week-table";

export function SubjectSummary({
  progress,
  schoolGrade,
}: {
  progress: SubjectProgress;
  schoolGrade: number | null;
}): ReactNode {
  const { subject, grade, score, goal, proficient, skillCount, mastered, toPractice } = progress;
  const list = (title: string, skills: SkillRef[]): ReactNode =>
    skills.length > 0 && (
      <div className="mt-3 text-sm">
        <h4 className="font-semibold">{title}</h4>
        {subject === "voc" ? (
          <p>{skills.map(({ name }) => name).join(", ")}</p>
        ) : (
          <ul className="list-disc pl-5 marker:text-accent-500">
            {skills.map(({ id, name }) => (
              <li key={id}>{name}</li>
            ))}
          </ul>
        )}
      </div>
    );
  return (
    <div data-subject={subject}>
      <div className="flex items-center gap-3">
        <span className="grid size-10 shrink-0 place-items-center rounded-xl bg-accent-100 text-accent-700 [&_svg]:size-5">
          <SubjectIcon subject={subject} />
        </span>
        <div>
          <h3 className="text-lg leading-tight">{SUBJECT_NAMES[subject]}</h3>
          <p className="text-sm text-muted">{gradeComparison(grade, schoolGrade)}</p>
        </div>
      </div>
      <p className="mt-3 mb-2 flex flex-wrap items-baseline justify-between gap-x-3 text-sm text-muted">
        <span>
          Score <b className="text-2xl text-ink tabular-nums">{score.toFixed(1)}</b>
        </span>
        Goal {goal}
      </p>
      <ProgressBar label={`${SUBJECT_NAMES[subject]} score`} value={score} goal={goal} />
      <p className="mt-2 text-sm text-muted">
        {proficient} of {skillCount} {subject === "la" ? "skills" : "words"} mastered
      </p>
      {list("Recently mastered", mastered)}
      {list("Worth more practice", toPractice)}
    </div>
  );
}

export function RecentWeeks({
  weeks,
  learner,
}: Pick<LearnerProgress, "weeks" | "learner">): ReactNode {
  return (
    <Table
      caption={`${learner.name}’s recent weeks`}
      className="print:[&_td]:py-1.5 print:[&_th]:py-1.5"
    >
      <TableHead
        headings={["Week of", "Assignment done", "Minutes", "Problems", "Right first time"]}
      />
      <tbody>
        {weeks.toReversed().map((week) => (
          <tr key={week.monday}>
            <th scope="row" className="whitespace-nowrap">
              {shortDay(week.monday)}{" "}
              {!week.closedAt && <span className="text-sm text-muted">(so far)</span>}
            </th>
            <td>
              <Completion week={week} />
            </td>
            <td>{minutesOf(week.seconds)}</td>
            <td>{week.firstTries}</td>
            <td>{percentOrDash(accuracyOf(week))}</td>
          </tr>
        ))}
      </tbody>
    </Table>
  );
}
