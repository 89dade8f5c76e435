import type { ReactNode } from "react";
import { chosenSections, SubjectOptions } from "@/components/forms/course-options";
import { FormDialog } from "@/components/forms/form-dialog";
import { GradeSelect } from "@/components/forms/grade-select";
import { Select } from "@/components/ui/field";
import { call, patiently } from "@/lib/client/call";
import { SUBJECT_NAMES, SUBJECTS } from "@/lib/domain/course/subjects";
import { type ActionProps, idsOf, whom } from "./action-props";

export function SendToPlacementDialog({ learners, onClose }: ActionProps): ReactNode {
  return (
    <FormDialog
      title="Send to placement"
      description={`${whom(learners)} will be offered the placement test on their home page. Their work and present plan stay until new results replace the plan.`}
      submitLabel="Send"
      onClose={onClose}
      save={async ({ subject }) => {
        const [first, second] = chosenSections(subject);
        const section_type = second ? undefined : first;
        await call("/learners:sendToPlacement", { user_ids: idsOf(learners), section_type });
        return `Sent ${whom(learners)} to placement.`;
      }}
    >
      <Select label="Test in" name="subject">
        <SubjectOptions both />
      </Select>
    </FormDialog>
  );
}

export function PlaceDialog({ learners, setting, onClose }: ActionProps): ReactNode {
  const choice = (value = ""): "school" | "keep" | number =>
    value === "school" || value === "keep" ? value : Number(value);
  return (
    <FormDialog
      title="Place directly"
      description={`Start ${whom(learners)} without a test. Lower grades are skipped, and work already done is kept.`}
      submitLabel="Place"
      onClose={onClose}
      save={async ({ la, voc }) => {
        const grades = { la_grade: choice(la), voc_grade: choice(voc) };
        await call(
          "/learners:placeLearners",
          { user_ids: idsOf(learners), ...grades },
          patiently(),
        );
        return `Placed ${whom(learners)}.`;
      }}
    >
      {SUBJECTS.map((subject) => {
        const placed = learners.filter((each) => each.subjects[subject].grade !== null).length;
        const mixed = placed > 0 && placed < learners.length;
        return (
          <GradeSelect
            key={subject}
            label={SUBJECT_NAMES[subject]}
            name={subject}
            maxGrade={setting.maxGrade}
            hint={mixed && "With no change, anyone not placed yet starts at their school grade."}
          >
            {placed > 0 && <option value="keep">No change</option>}
            <option value="school">Their school grade</option>
          </GradeSelect>
        );
      })}
    </FormDialog>
  );
}
