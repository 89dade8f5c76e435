import type { ReactNode } from "react";
import { FormDialog } from "@/components/forms/form-dialog";
import { chosenGrade, GradeSelect } from "@/components/forms/grade-select";
import { NamedOptions } from "@/components/forms/options";
import { Checkbox } from "@/components/ui/checkbox";
import { Input, Select } from "@/components/ui/field";
import { call } from "@/lib/client/call";
import { classLink } from "@/lib/domain/classes/links";
import { countOf } from "@/lib/domain/classes/names";
import type { Named } from "@/lib/domain/classes/views";

export type ClassDetails = Named & { schoolGrade: number | null };

function ClassFields({ of }: { of?: ClassDetails }): ReactNode {
  return (
    <>
      <Input
        label="Class name"
        name="name"
        required
        maxLength={100}
        placeholder="Room 12"
        defaultValue={of?.name}
      />
      <GradeSelect label="Grade" name="grade" defaultValue={of?.schoolGrade ?? ""}>
        <option value="">Mixed grades</option>
      </GradeSelect>
    </>
  );
}

export function NewClassDialog(props: { organizations: Named[]; onClose: () => void }): ReactNode {
  return (
    <FormDialog
      title="New class"
      description="Next you will add its learners."
      submitLabel="Make class"
      onClose={props.onClose}
      save={async ({ name = "", grade, organization_id }) => {
        const params = { name, school_grade: chosenGrade(grade), organization_id };
        const { class_id } = await call("/classes:createClass", params);
        return { done: `Made ${name}.`, next: classLink(class_id, "learners/import") };
      }}
    >
      <ClassFields />
      {props.organizations.length > 1 && (
        <Select label="School" name="organization_id" className="col-span-full">
          <NamedOptions items={props.organizations} />
        </Select>
      )}
    </FormDialog>
  );
}

export function EditClassDialog(props: { of: ClassDetails; onClose: () => void }): ReactNode {
  return (
    <FormDialog
      title="Edit class"
      description="Each learner keeps their own school grade."
      onClose={props.onClose}
      save={async ({ name = "", grade }) => {
        const details = { name, school_grade: chosenGrade(grade) };
        await call("/classes:updateClass", { class_id: props.of.id, ...details });
        return "Saved.";
      }}
    >
      <ClassFields of={props.of} />
    </FormDialog>
  );
}

interface SchoolYearDialogProps {
  classes: Named[];
  /** For a list that spans schools, whose years need not end together. */
  unticked?: boolean;
  onClose: () => void;
}

export function SchoolYearDialog({ classes, unticked, onClose }: SchoolYearDialogProps): ReactNode {
  return (
    <FormDialog
      title="Start a new school year"
      description="Each class and its learners move up one school grade. Their work, and the grades they work in, stay as they are. Anyone in grade 12, or moved up in the last six months, is left out."
      submitLabel="Move up a grade"
      onClose={onClose}
      save={async (fields) => {
        const class_ids = Object.keys(fields);
        if (class_ids.length === 0) throw new Error("Tick at least one class.");
        const { moved } = await call("/classes:startSchoolYear", { class_ids });
        return moved > 0 ? `Moved ${countOf(moved, "learner")} up.` : "Nobody was due to move up.";
      }}
    >
      <fieldset className="max-h-64 overflow-y-auto px-1">
        <legend className="sr-only">Classes</legend>
        {classes.map(({ id, name }) => (
          <Checkbox key={id} name={id} label={name} defaultChecked={!unticked} />
        ))}
      </fieldset>
    </FormDialog>
  );
}
