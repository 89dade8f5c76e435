import type { ReactNode } from "react";
import { Collapsible } from "@/components/ui/collapsible";
import { Table } from "@/components/ui/table";
import { gradeName } from "@/lib/domain/course/grades";
import { type Subject, SUBJECT_NAMES } from "@/lib/domain/course/subjects";
import { GOALS_SHOWN, type GoalView } from "@/lib/domain/home/goals";
import { longDay } from "@/lib/domain/home/words";
import { HonorsChartButton } from "./honors-chart-button";

const NO_GOALS =
  "No goals and rewards have been set. Please set your goals and rewards with your advisor and parents as soon as possible.";

function goalCells(goal: GoalView, subject: Subject): ReactNode {
  const target = goal[subject];
  if (!target) return <td colSpan={2} />;
  return (
    <>
      <td data-label={SUBJECT_NAMES[subject]}>{gradeName(target.grade)}</td>
      <td data-label="Goal" className="max-sm:w-1/3">
        {target.score.toFixed(2)}
        {target.reached && <small className="text-primary-700">Reached!</small>}
      </td>
    </>
  );
}

function GoalTable({ title, goals }: Omit<GoalsProps, "withChart">): ReactNode {
  return (
    <Table caption={title} className="stacking-table">
      <thead>
        <tr>
          <th rowSpan={2}>Date</th>
          <th colSpan={2} className="pb-0 text-voc-700">
            {SUBJECT_NAMES.voc}
          </th>
          <th colSpan={2} className="pb-0 text-la-700">
            {SUBJECT_NAMES.la}
          </th>
          <th rowSpan={2}>Reward</th>
        </tr>
        <tr className="*:px-2! *:pt-0.5">
          {["Subject/Grade", "Goal/Score", "Subject/Grade", "Goal/Score"].map((column, index) => (
            <th key={index}>{column}</th>
          ))}
        </tr>
      </thead>
      <tbody>
        {goals.map((goal, index) => (
          <tr
            key={goal.id}
            className={index < GOALS_SHOWN ? undefined : "not-group-has-checked:hidden"}
          >
            <th className="font-medium whitespace-nowrap">{longDay(goal.day)}</th>
            {goalCells(goal, "voc")}
            {goalCells(goal, "la")}
            <td data-label="Reward" className="whitespace-normal max-sm:w-full">
              {goal.reward}
            </td>
          </tr>
        ))}
      </tbody>
    </Table>
  );
}

interface GoalsProps {
  title: string;
  goals: GoalView[];
  withChart: boolean;
}

export function Goals({ title, goals, withChart }: GoalsProps): ReactNode {
  return (
    <Collapsible title={title} defaultOpen flush className="group">
      {goals.length > 0 ? (
        <GoalTable title={title} goals={goals} />
      ) : (
        <p className="px-5 pb-4 text-muted sm:px-6">{NO_GOALS}</p>
      )}
      <div className="flex flex-wrap justify-between gap-2 border-t px-4 py-3 empty:hidden sm:px-6">
        {withChart && <HonorsChartButton />}
        {goals.length > GOALS_SHOWN && (
          <label className="label-button">
            <input type="checkbox" role="switch" />
            <span className="group-has-checked:hidden">Show all Goals</span>
            <span className="not-group-has-checked:hidden">Hide Goals</span>
          </label>
        )}
      </div>
    </Collapsible>
  );
}
