import type { ReactNode } from "react";
import { Collapsible } from "@/components/ui/collapsible";
import { APPOINTMENT_NAMES, type Appointment, isMeetingOpen } from "@/lib/domain/home/appointments";
import { meetingTime } from "@/lib/domain/home/words";
import { HomeTable } from "./home-table";
import { JoinMeetingButton } from "./join-meeting-button";

const COLUMNS = ["Meeting Time", "Appointment Type", "Program/Course", "Teacher", "Meeting"];

interface AppointmentsProps {
  title: string;
  appointments: Appointment[];
  timeZone: string;
  now: Date;
}

export function Appointments({ title, appointments, timeZone, now }: AppointmentsProps): ReactNode {
  if (appointments.length === 0) return null;
  return (
    <Collapsible title={title} defaultOpen flush>
      <HomeTable caption={title} columns={COLUMNS}>
        <tbody>
          {appointments.map((each) => (
            <tr key={each.id}>
              {/* Browsers differ from the server in the spaces that they put in a time. */}
              <th className="font-medium" suppressHydrationWarning>
                {meetingTime(each.startsAt, timeZone)}
              </th>
              <td>{APPOINTMENT_NAMES[each.kind]}</td>
              <td className="whitespace-normal">{each.course}</td>
              <td className="whitespace-normal">{each.teacherName}</td>
              <td className="w-0 max-sm:w-full">
                <JoinMeetingButton id={each.id} isOn={isMeetingOpen(each, now)} />
              </td>
            </tr>
          ))}
        </tbody>
      </HomeTable>
    </Collapsible>
  );
}
