import type { ReactNode } from "react";
import { FormDialog } from "@/components/forms/form-dialog";
import { Radio } from "@/components/ui/checkbox";
import { Input } from "@/components/ui/field";
import { call } from "@/lib/client/call";
import { TIME_ALLOWANCE_NAMES, TIME_ALLOWANCES } from "@/lib/domain/access/time-allowance";
import { WEEKLY_MINUTES_RANGE } from "@/lib/domain/classes/views";
import { SUBJECT_NAMES, SUBJECTS } from "@/lib/domain/course/subjects";
import { type ActionProps, commonest, idsOf, whom } from "./action-props";

export function WeeklyMinutesDialog({ learners, onClose }: ActionProps): ReactNode {
  return (
    <FormDialog
      title="Set weekly minutes"
      description={`How much work each week holds for ${whom(learners)}. This week's unstarted work changes to fit.`}
      onClose={onClose}
      save={async ({ la, voc }) => {
        const minutes = { la_minutes: Number(la), voc_minutes: Number(voc) };
        await call("/learners:setWeeklyMinutes", { user_ids: idsOf(learners), ...minutes });
        return `Set weekly minutes for ${whom(learners)}.`;
      }}
    >
      {SUBJECTS.map((subject) => (
        <Input
          key={subject}
          label={SUBJECT_NAMES[subject]}
          name={subject}
          type="number"
          required
          {...WEEKLY_MINUTES_RANGE}
          hint={`${WEEKLY_MINUTES_RANGE.min} to ${WEEKLY_MINUTES_RANGE.max} minutes`}
          defaultValue={commonest(learners.map((each) => each.subjects[subject].weeklyMinutes))}
        />
      ))}
    </FormDialog>
  );
}

export function TimeAllowanceDialog({ learners, onClose }: ActionProps): ReactNode {
  const current = commonest(learners.map((each) => each.timeAllowance));
  return (
    <FormDialog
      title="Set time allowance"
      description={`How long ${whom(learners)} may take on timed problems and tests.`}
      onClose={onClose}
      save={async ({ allowance }) => {
        const time_allowance = TIME_ALLOWANCES.find((each) => each === allowance) ?? null;
        await call("/learners:setTimeAllowance", { user_ids: idsOf(learners), time_allowance });
        return `Set the time allowance for ${whom(learners)}.`;
      }}
    >
      <fieldset>
        <legend className="sr-only">Time allowance</legend>
        {TIME_ALLOWANCES.map((allowance) => (
          <Radio
            key={allowance}
            name="allowance"
            value={allowance}
            label={TIME_ALLOWANCE_NAMES[allowance]}
            defaultChecked={allowance === current}
          />
        ))}
        <Radio name="allowance" value="" label="Usual for the grade (untimed in K and 1)" />
      </fieldset>
    </FormDialog>
  );
}
