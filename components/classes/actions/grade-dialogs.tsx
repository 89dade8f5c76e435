import type { ReactNode } from "react";
import { chosenSections, SubjectOptions } from "@/components/forms/course-options";
import { FormDialog } from "@/components/forms/form-dialog";
import { GradeSelect } from "@/components/forms/grade-select";
import { Radio } from "@/components/ui/checkbox";
import { Input, Select } from "@/components/ui/field";
import { call } from "@/lib/client/call";
import type { FormFields } from "@/lib/client/use-form";
import { gradeName } from "@/lib/domain/course/grades";
import type { SectionType } from "@/lib/domain/course/subjects";
import { type ActionProps, idsOf, usualGrade, whom } from "./action-props";

function CourseFields(props: ActionProps): ReactNode {
  return (
    <>
      <GradeSelect
        label="Grade"
        name="grade"
        maxGrade={props.setting.maxGrade}
        defaultValue={usualGrade(props, "la")}
      />
      <Select label="Subject" name="subject">
        <SubjectOptions both />
      </Select>
    </>
  );
}

function chosenCourse(fields: FormFields): { grade_id: number; section_types: SectionType[] } {
  return { grade_id: Number(fields.grade), section_types: chosenSections(fields.subject) };
}

export function LockGradeDialog(props: ActionProps): ReactNode {
  const { learners, onClose } = props;
  return (
    <FormDialog
      title="Lock or unlock a grade"
      description={`While a grade is locked, ${whom(learners)} cannot practice in it and its skills are not assigned.`}
      onClose={onClose}
      save={async (fields) => {
        const locked = fields.state === "locked";
        const course = chosenCourse(fields);
        await call("/learners:lockGrade", { user_ids: idsOf(learners), ...course, locked });
        return `${locked ? "Locked" : "Unlocked"} ${gradeName(course.grade_id)} for ${whom(learners)}.`;
      }}
    >
      <CourseFields {...props} />
      <fieldset className="col-span-full flex gap-8">
        <legend className="sr-only">Lock or unlock</legend>
        <Radio name="state" value="locked" label="Lock" defaultChecked />
        <Radio name="state" value="open" label="Unlock" />
      </fieldset>
    </FormDialog>
  );
}

export function GradeGoalDialog(props: ActionProps): ReactNode {
  const { learners, onClose } = props;
  return (
    <FormDialog
      title="Set a grade's goal score"
      description={`The score that ${whom(learners)} must reach, with every skill proficient, to complete a grade.`}
      onClose={onClose}
      save={async (fields) => {
        await call("/learners:setGradeGoal", {
          user_ids: idsOf(learners),
          ...chosenCourse(fields),
          user_grade_goal: Number(fields.score),
        });
        return `Set the goal score for ${whom(learners)}.`;
      }}
    >
      <CourseFields {...props} />
      <Input label="Goal score" name="score" type="number" required min={1} max={100} step="any" />
    </FormDialog>
  );
}
