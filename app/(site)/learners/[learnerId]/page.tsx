import { redirect } from "next/navigation";
import type { LearnerPageProps } from "@/app/_server/staff-pages";
import { learnerLink } from "@/lib/domain/classes/links";

export default async function LearnerPage({ params }: LearnerPageProps): Promise<never> {
  redirect(learnerLink((await params).learnerId, "settings"));
}
