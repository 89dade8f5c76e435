import type { Metadata } from "next";
import type { ReactNode } from "react";
import { orRefuse, pageContext } from "@/app/_server/page-context";
import { FactList } from "@/components/support/fact-list";
import { Card, CardHeader } from "@/components/ui/card";
import { EmptyState } from "@/components/ui/empty-state";
import { PageHeader } from "@/components/ui/page-header";
import { clockTime, WEEKDAYS } from "@/lib/domain/support/support";
import { getSupport } from "@/lib/server/support/get-support";

export const metadata: Metadata = { title: "Review Outline" };

export default async function ReviewOutlinePage(): Promise<ReactNode> {
  const { outlines } = await orRefuse(getSupport(await pageContext()));
  return (
    <>
      <PageHeader title="Review Outline" back={{ href: "/support", label: "Support" }} />
      {outlines.length === 0 && (
        <EmptyState title="No review sessions yet">Please look again later.</EmptyState>
      )}
      <div className="grid grid-cols-1 gap-5 md:grid-cols-2">
        {outlines.map(({ id, title, subtitle, description, concepts, ...outline }) => (
          <Card as="article" key={id} className="space-y-3">
            <CardHeader title={title} className="mb-0" />
            {subtitle && <p className="text-muted">{subtitle}</p>}
            {description && <p className="whitespace-pre-line">{description}</p>}
            <FactList
              facts={{
                When: `${WEEKDAYS[outline.weekday]}s at ${clockTime(outline.time)}`,
                Instructor: outline.instructor,
                Concepts: concepts.length > 0 && (
                  <ul className="list-disc pl-5">
                    {concepts.map((concept, index) => (
                      <li key={index}>{concept}</li>
                    ))}
                  </ul>
                ),
                Extras: outline.extras,
              }}
            />
          </Card>
        ))}
      </div>
    </>
  );
}
