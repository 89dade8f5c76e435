import type { Metadata } from "next";
import type { ReactNode } from "react";
import { pageContext } from "@/app/_server/page-context";
import type { PageProps } from "@/app/_server/search-params";
import { LearnerHome } from "@/components/home/learner-home";
import { Welcome } from "@/components/home/welcome";
import { isStaff } from "@/lib/domain/access/roles";
import { packDashboard, showDashboard } from "@/lib/domain/home/shown-dashboard";
import { getDashboard } from "@/lib/server/home/get-dashboard";
import { schoolGradeOrDefault } from "@/lib/server/progress/current-grades";
import { StaffHome } from "./staff-home";

export const metadata: Metadata = { title: "Home" };

export default async function HomePage({ searchParams }: PageProps): Promise<ReactNode> {
  const ctx = await pageContext();
  const { actor, now } = ctx;
  if (isStaff(actor.role)) return <StaffHome ctx={ctx} query={await searchParams} />;

  const dashboard = await getDashboard(ctx);
  if (!dashboard) return <Welcome actor={actor} grade={schoolGradeOrDefault(actor)} />;
  return <LearnerHome {...{ actor, now }} packed={packDashboard(showDashboard(dashboard))} />;
}
