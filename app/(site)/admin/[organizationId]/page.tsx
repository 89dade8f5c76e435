import { BadgeCheck, School } from "lucide-react";
import type { ReactNode } from "react";
import { type OrganizationPageProps, pageOrganization } from "@/app/_server/admin-pages";
import { pageContext } from "@/app/_server/page-context";
import { HolidayList } from "@/components/admin/holiday-list";
import { LicenseSelect, TimeZoneSelect } from "@/components/admin/organization-fields";
import { CallForm } from "@/components/forms/call-form";
import { Card, CardHeader } from "@/components/ui/card";
import { Checkbox } from "@/components/ui/checkbox";
import { Input } from "@/components/ui/field";
import { localDay } from "@/lib/domain/access/local-day";
import { schoolYearOf } from "@/lib/domain/rewards/honors";
import { listHolidays } from "@/lib/server/organizations/holidays";

export default async function OrganizationPage({
  params,
}: OrganizationPageProps): Promise<ReactNode> {
  const ctx = await pageContext();
  const { id, ...school } = await pageOrganization((await params).organizationId);
  const year = schoolYearOf(school, localDay(ctx.now, school.timeZone));
  return (
    <div className="grid grid-cols-1 items-start gap-5 lg:grid-cols-2">
      <Card as="section">
        <CardHeader title="Details" icon={<School />} />
        <CallForm
          call="/organization:saveDetails"
          params={{ organization_id: id }}
          submitLabel="Save details"
        >
          <Input label="Name" name="name" required maxLength={100} defaultValue={school.name} />
          <TimeZoneSelect timeZone={school.timeZone} />
          <Input
            type="date"
            label="School year starts"
            name="school_year_start"
            required
            defaultValue={year.firstDay}
            hint="The same day every year."
          />
          <Input
            type="date"
            label="School year ends"
            name="school_year_end"
            required
            defaultValue={year.lastDay}
          />
          {school.license !== "INDIVIDUAL" && (
            <Checkbox
              label="Show goals and rewards"
              name="goals_enabled"
              hint="Learners see the goals that their teachers set."
              className="col-span-full"
              defaultChecked={school.goalsEnabled}
            />
          )}
        </CallForm>
      </Card>
      {ctx.actor.role === "admin" && (
        <Card as="section">
          <CardHeader title="License" icon={<BadgeCheck />} />
          <CallForm
            call="/organization:saveLicense"
            params={{ organization_id: id }}
            submitLabel="Save license"
          >
            <LicenseSelect license={school.license} />
            <Input
              type="date"
              label="Subscription starts"
              name="start_ts"
              defaultValue={school.subscriptionStart ?? ""}
              hint="For learners without their own."
            />
            <Input
              type="date"
              label="Subscription ends"
              name="expire_ts"
              defaultValue={school.subscriptionEnd ?? ""}
              hint="Empty means no end."
            />
          </CallForm>
        </Card>
      )}
      <HolidayList organizationId={id} holidays={await listHolidays(ctx, id)} />
    </div>
  );
}
