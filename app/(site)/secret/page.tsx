import type { Metadata } from "next";
import type { ReactNode } from "react";
import { orRefuse, pageContext } from "@/app/_server/page-context";
import { Card, CardHeader } from "@/components/ui/card";
import { PageHeader } from "@/components/ui/page-header";
import { getDiagnostics } from "@/lib/server/get-diagnostics";

export const metadata: Metadata = { title: "Diagnostics" };

export default async function DiagnosticsPage(): Promise<ReactNode> {
  const groups = await orRefuse(getDiagnostics(await pageContext()));
  return (
    <>
      <PageHeader
        title="Diagnostics"
        description="How this installation is doing. Reload for fresh figures."
      />
      <div className="grid grid-cols-1 gap-5 md:grid-cols-2 xl:grid-cols-3">
        {groups.map(({ title, facts }) => (
          <Card as="section" key={title}>
            <CardHeader title={title} className="mb-2" />
            <dl className="divide-y text-sm">
              {facts.map(([name, value]) => (
                <div key={name} className="flex justify-between gap-4 py-2">
                  <dt className="shrink-0 text-muted">{name}</dt>
                  <dd className="text-right font-medium wrap-anywhere">
                    {value.toLocaleString("en-US")}
                  </dd>
                </div>
              ))}
            </dl>
          </Card>
        ))}
      </div>
    </>
  );
}
