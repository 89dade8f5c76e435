import type { Metadata } from "next";
import type { ReactNode } from "react";
import { orRefuse, pageContext } from "@/app/_server/page-context";
import type { PageProps } from "@/app/_server/search-params";
import { SetupWizard } from "@/components/placement/wizard/setup-wizard";
import { PageHeader } from "@/components/ui/page-header";
import { isStaff } from "@/lib/domain/access/roles";
import { SETUP_TABS } from "@/lib/domain/placement/links";
import { profileLocks } from "@/lib/domain/placement/standing";
import { getPlacement } from "@/lib/server/placement/get-placement";
import { settings } from "@/lib/server/settings";

export const metadata: Metadata = { title: "Account Setup" };

export default async function AccountSetupPage({ searchParams }: PageProps): Promise<ReactNode> {
  const placement = await orRefuse(getPlacement(await pageContext()));
  const { learner, standings } = placement;
  const { tab } = await searchParams;
  const begun = standings.la.latest ?? standings.voc.latest;
  const asked = Object.values(SETUP_TABS).find((each) => `${each}` === tab);
  const schoolGrade = isStaff(learner.role) ? placement.schoolGrade : learner.schoolGrade;
  const { firstName, lastName } = learner;
  return (
    <>
      <PageHeader title="Account Setup" />
      <SetupWizard
        placement={placement}
        profile={{ firstName, lastName, schoolGrade, locks: profileLocks(learner) }}
        firstTab={asked ?? (begun ? SETUP_TABS.test : SETUP_TABS.path)}
        videos={{ test: settings().testVideo, product: settings().productVideo }}
      />
    </>
  );
}
