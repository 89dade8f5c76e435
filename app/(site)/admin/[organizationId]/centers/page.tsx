import { MapPin } from "lucide-react";
import type { ReactNode } from "react";
import type { OrganizationPageProps } from "@/app/_server/admin-pages";
import { orRefuse, pageContext } from "@/app/_server/page-context";
import { FormButton } from "@/components/forms/call-form";
import { RecordList } from "@/components/forms/record-list";
import { Input } from "@/components/ui/field";
import { type CenterDetails, listCenters } from "@/lib/server/organizations/centers";

export default async function CentersPage({ params }: OrganizationPageProps): Promise<ReactNode> {
  const { organizationId: organization_id } = await params;
  const centers = await orRefuse(listCenters(await pageContext(), organization_id));
  const add = (
    <FormButton
      call="/organization:saveLearningCenter"
      params={{ organization_id }}
      label="Add a center"
      variant="primary"
    >
      <CenterFields />
    </FormButton>
  );
  return (
    <RecordList
      title="Learning centers"
      icon={<MapPin />}
      actions={add}
      empty="Add the places where learners work in person. Then choose one on each learner's Account tab."
      records={centers.map((center) => {
        const shared = { params: { organization_id, center_id: center.id }, about: center.name };
        return {
          id: center.id,
          title: center.name,
          detail: [center.address, center.hours, center.phone, center.email]
            .filter(Boolean)
            .join(" · "),
          actions: (
            <>
              <FormButton call="/organization:saveLearningCenter" label="Edit" {...shared}>
                <CenterFields center={center} />
              </FormButton>
              <FormButton
                call="/organization:removeLearningCenter"
                label="Remove"
                danger
                done="Removed."
                description="Its learners keep their accounts."
                {...shared}
              />
            </>
          ),
        };
      })}
    />
  );
}

function CenterFields({ center }: { center?: CenterDetails }): ReactNode {
  return (
    <>
      <Input label="Name" name="name" required maxLength={100} defaultValue={center?.name} />
      <Input label="Hours" name="hours" maxLength={200} defaultValue={center?.hours} />
      <Input
        label="Address"
        name="address"
        maxLength={200}
        defaultValue={center?.address}
        className="col-span-full"
      />
      <Input type="tel" label="Phone" name="phone" maxLength={40} defaultValue={center?.phone} />
      <Input type="email" label="E-mail" name="email" data-optional defaultValue={center?.email} />
    </>
  );
}
