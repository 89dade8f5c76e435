import { useEffect, useState, type ReactNode } from "react";
import { SubjectOptions } from "@/components/forms/course-options";
import { FormDialog } from "@/components/forms/form-dialog";
import { GradeSelect } from "@/components/forms/grade-select";
import { NamedOptions } from "@/components/forms/options";
import { Select } from "@/components/ui/field";
import { toast } from "@/components/ui/toast";
import { call, type CallReply, patiently } from "@/lib/client/call";
import { SECTION_OF, type Subject } from "@/lib/domain/course/subjects";
import { type ActionProps, idsOf, usualGrade, whom } from "./action-props";

interface Listing {
  key: string;
  chapters: CallReply<"/learners:listAssignableSkills">["chapters"];
  error?: string;
}

export function AssignSkillDialog(props: ActionProps): ReactNode {
  const { learners, setting, onClose } = props;
  const [subject, setSubject] = useState<Subject>("la");
  const [grade, setGrade] = useState(usualGrade(props, "la"));
  const [loaded, setLoaded] = useState<Listing>();
  const key = `${subject} ${grade}`;
  const listing = loaded?.key === key ? loaded : undefined;

  useEffect(() => {
    let wanted = true;
    call("/learners:listAssignableSkills", { section_type: SECTION_OF[subject], grade_id: grade })
      .then(({ chapters }) => wanted && setLoaded({ key, chapters }))
      .catch(({ message }: Error) => wanted && setLoaded({ key, chapters: [], error: message }));
    return () => void (wanted = false);
  }, [key, subject, grade]);

  return (
    <FormDialog
      title="Assign a skill"
      description={`It goes to the top of the week for ${whom(learners)}, in place of unstarted work. It can come from any grade.`}
      submitLabel="Assign"
      onClose={onClose}
      save={async ({ skill = "" }) => {
        const params = { user_ids: idsOf(learners), skill_id: skill };
        const { left_out } = await call("/userassignment:assignSkill", params, patiently());
        const missed = learners.filter(({ id }) => left_out.some((each) => each.user_id === id));
        if (missed.length > 0) {
          toast(
            `Left out ${whom(missed)}: not placed yet, or the skill is locked or disabled.`,
            "warning",
          );
        }
        return `Assigned the skill to ${whom(learners.filter((each) => !missed.includes(each)))}.`;
      }}
    >
      <GradeSelect
        label="Grade"
        maxGrade={setting.maxGrade}
        value={grade}
        onChange={(event) => setGrade(Number(event.target.value))}
      />
      <Select
        label="Subject"
        value={subject}
        onChange={(event) => setSubject(event.target.value as Subject)}
      >
        <SubjectOptions />
      </Select>
      <Select
        key={key}
        label="Skill"
        name="skill"
        required
        error={listing?.error}
        className="col-span-full"
      >
        <option value="">
          {!listing ? "Loading…" : listing.chapters.length ? "Choose one" : "None in this grade"}
        </option>
        {listing?.chapters.map((chapter, index) => (
          <optgroup key={index} label={chapter.name}>
            <NamedOptions items={chapter.skills} />
          </optgroup>
        ))}
      </Select>
    </FormDialog>
  );
}
