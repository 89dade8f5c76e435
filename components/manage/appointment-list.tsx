import { CalendarClock } from "lucide-react";
import type { ReactNode } from "react";
import { FormButton } from "@/components/forms/call-form";
import { Options } from "@/components/forms/options";
import { RecordList } from "@/components/forms/record-list";
import { Input, Select } from "@/components/ui/field";
import type { LearnerAccount } from "@/lib/domain/access/learner-account";
import { APPOINTMENT_NAMES } from "@/lib/domain/home/appointments";

export function AppointmentList({ learner, appointments }: LearnerAccount): ReactNode {
  const user_id = learner.id;
  const add = (
    <FormButton
      call="/learneraccount:addAppointment"
      params={{ user_id }}
      label="Add an appointment"
    >
      <Input type="date" label="Day" name="date" required />
      <Input
        type="time"
        label="Time"
        name="time"
        required
        hint={learner.organization.timeZone.replaceAll("_", " ")}
      />
      <Select label="Type" name="category">
        <Options of={Object.entries(APPOINTMENT_NAMES)} />
      </Select>
      <Input
        type="number"
        label="Minutes"
        name="minutes"
        required
        min={5}
        max={480}
        defaultValue={30}
      />
      <Input
        label="Program or course"
        name="course"
        required
        maxLength={100}
        defaultValue="English"
      />
      <Input label="Teacher" name="teacher" required maxLength={100} />
      <Input
        type="url"
        label="Meeting link"
        name="zoom_link"
        data-optional
        className="col-span-full"
        hint="The learner gets it only when it is time."
      />
    </FormButton>
  );
  return (
    <RecordList
      title="Appointments"
      icon={<CalendarClock />}
      actions={add}
      empty="An appointment shows on the learner's home page, with a Join Meeting button."
      records={appointments.map(({ id, time, kind, course, teacherName }) => ({
        id,
        title: time,
        detail: [APPOINTMENT_NAMES[kind], course, teacherName].join(" · "),
        actions: (
          <FormButton
            call="/learneraccount:cancelAppointment"
            params={{ user_id, appointment_id: id }}
            label="Remove"
            about={`the appointment on ${time}`}
            danger
            done="Removed."
          />
        ),
      }))}
    />
  );
}
