import type { Metadata } from "next";
import type { ReactNode } from "react";
import { pageContext } from "@/app/_server/page-context";
import { MiniSetup } from "@/components/placement/mini-setup";
import { Card } from "@/components/ui/card";
import { Notice } from "@/components/ui/notice";
import { PageHeader } from "@/components/ui/page-header";
import { ALREADY_SET_UP, awaitsPlacement } from "@/lib/domain/placement/standing";

export const metadata: Metadata = { title: "Mini Setup" };

export default async function MiniSetupPage(): Promise<ReactNode> {
  const { actor } = await pageContext();
  return (
    <div className="mx-auto max-w-2xl">
      <PageHeader
        title="Mini Setup"
        description="Skip the tests, and start both subjects at a grade that you choose."
      />
      {awaitsPlacement(actor) ? (
        <Card>
          <MiniSetup schoolGrade={actor.schoolGrade} />
        </Card>
      ) : (
        <Notice>{ALREADY_SET_UP}</Notice>
      )}
    </div>
  );
}
