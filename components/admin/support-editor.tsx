import { CalendarClock, LifeBuoy } from "lucide-react";
import type { ReactNode } from "react";
import { CallForm, FormButton } from "@/components/forms/call-form";
import { Options } from "@/components/forms/options";
import { RecordList } from "@/components/forms/record-list";
import { Card, CardHeader } from "@/components/ui/card";
import { Input, Select, Textarea } from "@/components/ui/field";
import {
  clockTime,
  type ReviewOutline,
  type SupportInfo,
  WEEKDAYS,
} from "@/lib/domain/support/support";

const WIDE = { className: "col-span-full", rows: 3 };

export function SupportInfoForm({
  organizationId,
  info,
}: {
  organizationId: string;
  info: SupportInfo;
}): ReactNode {
  return (
    <Card as="section">
      <CardHeader title="Support page" icon={<LifeBuoy />} className="mb-1" />
      <p className="mb-4 text-sm text-muted">Users see it when their Support feature is on.</p>
      <CallForm call="/organization:saveSupportInfo" params={{ organization_id: organizationId }}>
        <Textarea
          label="Program information"
          name="program_info"
          maxLength={2000}
          defaultValue={info.programInfo}
          {...WIDE}
        />
        <Textarea
          label="General information"
          name="general_info"
          maxLength={2000}
          defaultValue={info.generalInfo}
          {...WIDE}
        />
        <Input
          label="Notice at the top"
          name="FYI_message"
          maxLength={500}
          defaultValue={info.notice}
        />
        <Input
          type="email"
          label="Support e-mail"
          name="support_email"
          data-optional
          defaultValue={info.supportEmail}
        />
        <Input
          type="url"
          label="Meeting link"
          name="zoom_url"
          data-optional
          defaultValue={info.meetingUrl}
          className="col-span-full"
        />
        <Input label="Meeting ID" name="meeting_id" maxLength={40} defaultValue={info.meetingId} />
        <Input label="Passcode" name="passcode" maxLength={40} defaultValue={info.passcode} />
        <Textarea
          label="Hours, one a line"
          name="hours"
          data-lines
          defaultValue={info.hours.join("\n")}
          {...WIDE}
        />
      </CallForm>
    </Card>
  );
}

export function OutlineList({
  organizationId: organization_id,
  outlines,
}: {
  organizationId: string;
  outlines: ReviewOutline[];
}): ReactNode {
  const add = (
    <FormButton
      call="/organization:saveReviewOutline"
      params={{ organization_id }}
      label="Add a session"
    >
      <OutlineFields />
    </FormButton>
  );
  return (
    <RecordList
      title="Review sessions"
      icon={<CalendarClock />}
      actions={add}
      empty="Add each weekly session. They make up the schedule and the review outline."
      records={outlines.map((outline) => {
        const shared = {
          params: { organization_id, outline_id: outline.id },
          about: outline.title,
        };
        return {
          id: outline.id,
          title: outline.title,
          detail: `${WEEKDAYS[outline.weekday]}s at ${clockTime(outline.time)}`,
          actions: (
            <>
              <FormButton call="/organization:saveReviewOutline" label="Edit" {...shared}>
                <OutlineFields outline={outline} />
              </FormButton>
              <FormButton
                call="/organization:removeReviewOutline"
                label="Remove"
                danger
                done="Removed."
                {...shared}
              />
            </>
          ),
        };
      })}
    />
  );
}

function OutlineFields({ outline }: { outline?: ReviewOutline }): ReactNode {
  return (
    <>
      <Input label="Title" name="title" required maxLength={100} defaultValue={outline?.title} />
      <Input label="Subtitle" name="subtitle" maxLength={100} defaultValue={outline?.subtitle} />
      <Select label="Day" name="weekday" data-number defaultValue={outline?.weekday}>
        <Options of={WEEKDAYS.entries()} />
      </Select>
      <Input type="time" label="Time" name="time" required defaultValue={outline?.time} />
      <Textarea
        label="Description"
        name="description"
        maxLength={2000}
        defaultValue={outline?.description}
        {...WIDE}
      />
      <Textarea
        label="Concepts, one a line"
        name="concepts"
        data-lines
        defaultValue={outline?.concepts.join("\n")}
        {...WIDE}
      />
      <Input
        label="Instructor"
        name="instructor"
        maxLength={100}
        defaultValue={outline?.instructor}
      />
      <Input label="Extras" name="extras" maxLength={500} defaultValue={outline?.extras} />
    </>
  );
}
