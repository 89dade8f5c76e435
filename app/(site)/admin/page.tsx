import { School } from "lucide-react";
import type { Metadata } from "next";
import { redirect } from "next/navigation";
import type { ReactNode } from "react";
import { orRefuse, pageContext } from "@/app/_server/page-context";
import { LicenseSelect, TimeZoneSelect } from "@/components/admin/organization-fields";
import { FormButton } from "@/components/forms/call-form";
import { RecordList } from "@/components/forms/record-list";
import { ButtonLink } from "@/components/ui/button";
import { Input } from "@/components/ui/field";
import { Notice } from "@/components/ui/notice";
import { PageHeader } from "@/components/ui/page-header";
import { LICENSE_NAMES } from "@/lib/domain/access/role-names";
import { countOf } from "@/lib/domain/classes/names";
import { listOrganizations } from "@/lib/server/organizations/list-organizations";

export const metadata: Metadata = { title: "Administration" };

export default async function AdminPage(): Promise<ReactNode> {
  const ctx = await pageContext();
  const own = ctx.actor.organization;
  if (ctx.actor.role === "lcAdmin") redirect(`/admin/${own.id}`);
  const organizations = await orRefuse(listOrganizations(ctx));
  const create = (
    <FormButton
      call="/organization:createOrganization"
      label="New organization"
      variant="primary"
      submitLabel="Create"
    >
      <Input label="Name" name="name" required maxLength={100} />
      <TimeZoneSelect timeZone={own.timeZone} />
      <LicenseSelect license="SCHOOL" />
    </FormButton>
  );
  const removeDemo = (
    <FormButton
      call="/organization:removeDemo"
      label="Remove the demo"
      title="Remove the demo school?"
      danger
      description={`This deletes the made-up organizations and everything in them, with anyone you added there. ${
        own.isDemo
          ? "Your own account is one of them; if no admin is left, you will make one next."
          : ""
      }`}
    />
  );
  return (
    <div className="space-y-5">
      <PageHeader
        title="Administration"
        description="The schools and centers on this installation."
        actions={create}
      />
      <RecordList
        title="Organizations"
        icon={<School />}
        empty="Make the first one."
        records={organizations.map(({ id, name, license, learners }) => ({
          id,
          title: name,
          detail: `${LICENSE_NAMES[license]} license · ${countOf(learners, "learner")}`,
          actions: (
            <ButtonLink href={`/admin/${id}`} size="sm" variant="soft">
              Open<span className="sr-only"> {name}</span>
            </ButtonLink>
          ),
        }))}
      />
      {organizations.some(({ isDemo }) => isDemo) && (
        <Notice
          title="The demo school is still here"
          action={removeDemo}
          className="flex-wrap [&>div]:basis-56"
        >
          Remove it before real learners start.
        </Notice>
      )}
    </div>
  );
}
