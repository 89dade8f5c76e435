import { ListChecks, MapPin } from "lucide-react";
import type { ReactNode } from "react";
import { CallForm, FormButton } from "@/components/forms/call-form";
import { NamedOptions, Options } from "@/components/forms/options";
import { type ListedRecord, RecordList } from "@/components/forms/record-list";
import { Card, CardHeader } from "@/components/ui/card";
import { Checkbox } from "@/components/ui/checkbox";
import { Input, Select } from "@/components/ui/field";
import type { LearnerAccount } from "@/lib/domain/access/learner-account";
import type { RowView } from "@/lib/domain/assignments/views";
import { SECTION_OF, SUBJECT_NAMES, SUBJECTS } from "@/lib/domain/course/subjects";

export function CenterCard({ learner, centers }: LearnerAccount): ReactNode {
  return (
    <Card as="section">
      <CardHeader title="Learning center" icon={<MapPin />} />
      {centers.length === 0 ? (
        <p className="text-muted">
          This organization has no learning centers. An admin can add one.
        </p>
      ) : (
        <CallForm
          call="/learneraccount:saveLearningCenter"
          params={{ user_id: learner.id }}
          submitLabel="Save center"
        >
          <Select
            label="Center"
            hideLabel
            name="learning_center_id"
            data-optional
            defaultValue={learner.learningCenterId ?? ""}
          >
            <option value="">None</option>
            <NamedOptions items={centers} />
          </Select>
          <Checkbox
            label="Attends in person"
            name="is_physical_lc_user"
            defaultChecked={learner.isPhysicalLcUser}
          />
        </CallForm>
      )}
    </Card>
  );
}

/** What a learner who attends is asked to do at the center. */
export function CenterMarks({
  learner: { id: user_id },
  centerScores,
  rows,
}: LearnerAccount & { rows: RowView[] }): ReactNode {
  const rowName = (row: RowView): string => `${row.title} (${row.kind})`;
  const unmarked = rows.filter((row) => row.href && !row.atCenter);
  const mark = unmarked.length > 0 && (
    <FormButton
      call="/userassignment:markRowForLearningCenter"
      params={{ user_id, at_learning_center: true }}
      label="Mark a task"
    >
      <Select label="This week's task" name="row_id" className="col-span-full">
        <Options of={unmarked.map((row) => [row.id, rowName(row)] as const)} />
      </Select>
    </FormButton>
  );
  const scores = SUBJECTS.filter((subject) => subject in centerScores).map(
    (subject): ListedRecord => {
      const score = centerScores[subject] ?? null;
      const title = `${SUBJECT_NAMES[subject]} afficiency`;
      return {
        id: subject,
        title,
        detail: score === null ? "Anywhere" : `At the center above a score of ${score}`,
        actions: (
          <FormButton
            call="/userassignment:setLearningCenterScore"
            params={{ user_id, section_type: SECTION_OF[subject] }}
            label="Edit"
            about={title}
          >
            <Input
              type="number"
              label="At the center above a score of"
              name="score"
              min={0}
              max={100}
              defaultValue={score ?? ""}
              hint="Empty means anywhere."
              className="col-span-full"
            />
          </FormButton>
        ),
      };
    },
  );
  const marked = rows
    .filter((row) => row.atCenter)
    .map((row) => ({
      id: row.id,
      title: rowName(row),
      detail: "This week",
      actions: (
        <FormButton
          call="/userassignment:markRowForLearningCenter"
          params={{ user_id, row_id: row.id, at_learning_center: false }}
          label="Unmark"
          about={row.title}
        />
      ),
    }));
  return (
    <RecordList
      title="Work for the center"
      icon={<ListChecks />}
      actions={mark}
      empty="Place this learner first."
      records={[...scores, ...marked]}
    />
  );
}
