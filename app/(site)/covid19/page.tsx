import { MapPin } from "lucide-react";
import type { Metadata } from "next";
import type { ReactNode } from "react";
import { pageContext } from "@/app/_server/page-context";
import { FactList, MailLink } from "@/components/support/fact-list";
import { ButtonLink } from "@/components/ui/button";
import { Card, CardHeader } from "@/components/ui/card";
import { EmptyState } from "@/components/ui/empty-state";
import { PageHeader } from "@/components/ui/page-header";
import { getOwnCenter } from "@/lib/server/organizations/centers";

export const metadata: Metadata = { title: "Learning Center Notice" };

export default async function CenterNoticePage(): Promise<ReactNode> {
  const center = await getOwnCenter(await pageContext());
  if (!center) {
    return (
      <EmptyState
        as="h1"
        title="This notice is for learning-center students"
        action={<ButtonLink href="/home">Go Home</ButtonLink>}
      >
        Your account is not linked to a learning center.
      </EmptyState>
    );
  }
  const { name, address, hours, phone, email } = center;
  return (
    <div className="mx-auto max-w-2xl">
      <PageHeader
        title="Learning Center Notice"
        description="If you feel unwell, or your center is closed, stay home and let them know. You can do all your work from home."
      />
      <Card as="section">
        <CardHeader title={name} icon={<MapPin />} />
        <FactList
          facts={{
            Address: address,
            Hours: hours,
            Phone: phone,
            "E-mail": email && <MailLink address={email} />,
          }}
        />
      </Card>
    </div>
  );
}
