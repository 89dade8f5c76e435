import { CalendarOff, Info, Video } from "lucide-react";
import type { ReactNode } from "react";
import { buttonClass } from "@/components/ui/button";
import { Card, CardHeader } from "@/components/ui/card";
import { EmptyState } from "@/components/ui/empty-state";
import { Notice } from "@/components/ui/notice";
import { Table, TableHead } from "@/components/ui/table";
import {
  clockTime,
  type ReviewOutline,
  reviewSchedule,
  type Support,
  WEEKDAYS,
} from "@/lib/domain/support/support";
import { FactList, MailLink } from "./fact-list";

const NEW_TAB = { target: "_blank", rel: "noreferrer" };

export function SupportView({ info, outlines, holidays, timeZone }: Support): ReactNode {
  const { programInfo, generalInfo, supportEmail, meetingUrl, notice } = info;
  if (
    ![programInfo, generalInfo, supportEmail, meetingUrl, notice, outlines.length].some(Boolean)
  ) {
    return (
      <EmptyState title="No support information yet">
        Ask your teacher for help in the meantime.
      </EmptyState>
    );
  }
  return (
    <div className="space-y-5">
      {notice && <Notice title="FYI">{notice}</Notice>}
      <div className="grid grid-cols-1 gap-5 lg:grid-cols-3">
        <Card as="section">
          <CardHeader title="Information" icon={<Info />} />
          <FactList
            facts={{
              Program: programInfo,
              General: generalInfo,
              "Support e-mail": supportEmail && <MailLink address={supportEmail} />,
            }}
          />
        </Card>
        <Card as="section">
          <CardHeader title="Review Sessions" icon={<Video />} />
          <FactList
            facts={{
              Hours: info.hours.join("\n"),
              "Time zone": timeZone.replaceAll("_", " "),
              "Meeting ID": info.meetingId,
              Passcode: info.passcode,
            }}
          />
          {meetingUrl && (
            <a href={meetingUrl} {...NEW_TAB} className={`${buttonClass({ size: "sm" })} mt-4`}>
              Join the Session
            </a>
          )}
        </Card>
        <Card as="section">
          <CardHeader title="Holidays" icon={<CalendarOff />} />
          {holidays.length === 0 && <p className="text-muted">No holidays are coming up.</p>}
          <ul className="space-y-3">
            {holidays.map(({ name, firstDay, lastDay }) => (
              <li key={name + firstDay}>
                {name}
                <p className="text-sm text-muted">
                  {firstDay} to {lastDay}
                </p>
              </li>
            ))}
          </ul>
        </Card>
      </div>
      {outlines.length > 0 && <Schedule outlines={outlines} />}
    </div>
  );
}

function Schedule({ outlines }: { outlines: ReviewOutline[] }): ReactNode {
  const outlineLink = (
    <a
      href="/reviewOutline"
      {...NEW_TAB}
      className={buttonClass({ variant: "secondary", size: "sm" })}
    >
      Review Outline<span className="sr-only"> (opens in a new tab)</span>
    </a>
  );
  return (
    <Card as="section" flush>
      <CardHeader title="Review Schedule" actions={outlineLink} className="px-5 py-4 sm:px-6" />
      <Table caption="Review sessions by time and day">
        <TableHead headings={["Time", ...WEEKDAYS]} />
        <tbody>
          {reviewSchedule(outlines).map(({ time, days }) => (
            <tr key={time}>
              <th scope="row" className="whitespace-nowrap">
                {clockTime(time)}
              </th>
              {days.map((sessions, weekday) => (
                <td key={weekday}>{sessions.map(({ title }) => title).join(", ")}</td>
              ))}
            </tr>
          ))}
        </tbody>
      </Table>
    </Card>
  );
}
