import type { ReactNode } from "react";
import { pageContext } from "@/app/_server/page-context";
import { type LearnerPageProps, pageLearner } from "@/app/_server/staff-pages";
import { LearnerSettingsView } from "@/components/classes/learner-settings";
import { getActionSetting, getLearnerSettings } from "@/lib/server/learners/get-learner-settings";

export default async function LearnerSettingsPage({
  params,
}: LearnerPageProps): Promise<ReactNode> {
  const ctx = await pageContext();
  const { learner } = await pageLearner((await params).learnerId);
  return (
    <LearnerSettingsView
      {...await getLearnerSettings(ctx, learner.id)}
      setting={await getActionSetting(ctx, learner.organization.id)}
    />
  );
}
