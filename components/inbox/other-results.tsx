import type { ReactNode } from "react";
import { Card } from "@/components/ui/card";
import { PageLink } from "@/components/ui/page-link";
import { gradeName } from "@/lib/domain/course/grades";
import { SUBJECT_NAMES } from "@/lib/domain/course/subjects";
import { inboxLink } from "@/lib/domain/placement/links";
import type { Standings } from "@/lib/domain/placement/views";
import { percent, standingText } from "@/lib/domain/placement/words";

/** Where each subject stands, with links to its results. */
export function OtherResults({
  standings,
  testId,
}: {
  standings: Standings;
  testId: string;
}): ReactNode {
  return (
    <Card as="li" className="space-y-3">
      {Object.values(standings).map((standing) => (
        <div key={standing.subject}>
          <h2 className="text-base">
            {SUBJECT_NAMES[standing.subject]}{" "}
            <span className="font-normal text-muted">· {standingText(standing)}</span>
          </h2>
          <div className="flex flex-wrap gap-x-5 *:py-2.5">
            {standing.results.map(({ id, grade, accuracy }) => {
              const label = `${gradeName(grade)}: ${percent(accuracy)}`;
              return id === testId ? (
                <span key={id}>{label}</span>
              ) : (
                <PageLink key={id} href={inboxLink(id)} className="link">
                  {label}
                </PageLink>
              );
            })}
          </div>
        </div>
      ))}
    </Card>
  );
}
