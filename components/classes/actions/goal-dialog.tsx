import { Fragment, type ReactNode } from "react";
import { FormDialog } from "@/components/forms/form-dialog";
import { GradeSelect } from "@/components/forms/grade-select";
import { Input } from "@/components/ui/field";
import { Notice } from "@/components/ui/notice";
import { call } from "@/lib/client/call";
import type { FormFields } from "@/lib/client/use-form";
import { type Subject, SUBJECT_NAMES, SUBJECTS } from "@/lib/domain/course/subjects";
import { type ActionProps, idsOf, usualGrade, whom } from "./action-props";

function target(fields: FormFields, subject: Subject): { grade_id: number; score: number } | null {
  const score = fields[`${subject}Score`];
  return score ? { grade_id: Number(fields[`${subject}Grade`]), score: Number(score) } : null;
}

export function GoalDialog(props: ActionProps): ReactNode {
  const { learners, setting, onClose } = props;
  return (
    <FormDialog
      title="Set a goal and reward"
      description={`A score for ${whom(learners)} to reach by a date, in one subject or both.`}
      onClose={onClose}
      save={async (fields) => {
        await call("/learners:setGoal", {
          user_ids: idsOf(learners),
          goal_date: fields.day ?? "",
          la: target(fields, "la"),
          voc: target(fields, "voc"),
          reward: fields.reward ?? "",
        });
        return `Set a goal for ${whom(learners)}.`;
      }}
    >
      {!setting.learnersSeeGoals && (
        <Notice className="col-span-full">
          Learners see goals only once your administrator turns goals and rewards on.
        </Notice>
      )}
      {SUBJECTS.map((subject) => (
        <Fragment key={subject}>
          <GradeSelect
            label={`${SUBJECT_NAMES[subject]} grade`}
            name={`${subject}Grade`}
            maxGrade={setting.maxGrade}
            defaultValue={usualGrade(props, subject)}
          />
          <Input
            label={`${SUBJECT_NAMES[subject]} score`}
            name={`${subject}Score`}
            type="number"
            min={1}
            max={100}
            step="any"
            placeholder="1 to 100"
          />
        </Fragment>
      ))}
      <Input label="By" name="day" type="date" required min={setting.today} max="9999-12-31" />
      <Input label="Reward" name="reward" required maxLength={200} placeholder="Pick a book" />
    </FormDialog>
  );
}
