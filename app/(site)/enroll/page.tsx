import type { Metadata } from "next";
import { notFound, redirect } from "next/navigation";
import type { ReactNode } from "react";
import { orRefuse, pageContext } from "@/app/_server/page-context";
import type { PageProps } from "@/app/_server/search-params";
import { EnrollForm } from "@/components/trials/enroll-form";
import { Card } from "@/components/ui/card";
import { PageHeader } from "@/components/ui/page-header";
import { gradeName } from "@/lib/domain/course/grades";
import { planLink } from "@/lib/domain/placement/links";
import { learnerName } from "@/lib/domain/placement/words";
import { readId } from "@/lib/domain/query";
import { getEnrollmentForm } from "@/lib/server/trials/enroll-trial";

export const metadata: Metadata = { title: "Enroll a Trial" };

export default async function EnrollPage({ searchParams }: PageProps): Promise<ReactNode> {
  const userId = readId((await searchParams).user_id) ?? notFound();
  const { learner, standings, organizations, guardian } = await orRefuse(
    getEnrollmentForm(await pageContext(), userId),
  );
  if (learner.role !== "test") redirect(planLink(learner.id));
  const { la, voc } = standings;
  const hasResults = la.results.length + voc.results.length > 0;
  return (
    <div className="mx-auto max-w-2xl">
      <PageHeader
        title={<span className="wrap-anywhere">{`Enroll ${learnerName(learner)}`}</span>}
        back={{ href: planLink(learner.id), label: "Study plan" }}
        description={
          hasResults
            ? `The results are kept. Language Arts starts at ${gradeName(la.plan.startGrade)}, and Vocabulary at ${gradeName(voc.plan.startGrade)}.`
            : "There are no test results yet, so placement comes after enrolling."
        }
      />
      <Card>
        <EnrollForm {...{ learner, organizations, guardian, hasResults }} />
      </Card>
    </div>
  );
}
