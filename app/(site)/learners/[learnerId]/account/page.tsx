import type { ReactNode } from "react";
import { orRefuse, pageContext } from "@/app/_server/page-context";
import type { LearnerPageProps } from "@/app/_server/staff-pages";
import { AppointmentList } from "@/components/manage/appointment-list";
import { CenterCard, CenterMarks } from "@/components/manage/center-card";
import { FreezeList } from "@/components/manage/freeze-list";
import { GuardianList } from "@/components/manage/guardian-list";
import { LearnerDataCard } from "@/components/manage/learner-data-card";
import { SubscriptionCard } from "@/components/manage/subscription-card";
import { TokenList } from "@/components/manage/token-list";
import { isAdmin } from "@/lib/domain/access/roles";
import { newId } from "@/lib/server/ids";
import { getLearnerAccount } from "@/lib/server/manage/get-learner-account";
import { getTokens, listTokens } from "@/lib/server/rewards/get-tokens";
import { getThisWeek } from "@/lib/server/weeks/get-this-week";

export default async function LearnerAccountPage({ params }: LearnerPageProps): Promise<ReactNode> {
  const ctx = await pageContext();
  const account = await orRefuse(getLearnerAccount(ctx, (await params).learnerId));
  const { learner } = account;
  const week = await getThisWeek(ctx, learner.id);
  const { balance } = await getTokens(ctx, learner.id);
  return (
    <div className="grid grid-cols-1 items-start gap-5 lg:grid-cols-2">
      <div className="space-y-5">
        <SubscriptionCard {...account} />
        <FreezeList {...account} />
        <CenterCard {...account} />
        {learner.isPhysicalLcUser && <CenterMarks {...account} rows={week?.assigned ?? []} />}
      </div>
      <div className="space-y-5">
        <GuardianList {...account} />
        <AppointmentList {...account} />
        <TokenList
          {...{ learner, balance }}
          entries={await listTokens(ctx, learner.id)}
          requestId={newId()}
        />
        <LearnerDataCard learner={learner} withToggles={isAdmin(ctx.actor.role)} />
      </div>
    </div>
  );
}
