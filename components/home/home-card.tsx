import type { ReactNode } from "react";
import { Card } from "@/components/ui/card";
import type { CardData } from "@/lib/domain/home/dashboard";
import { RetryButton } from "./retry-button";

interface HomeCardProps {
  title: string;
  icon?: ReactNode;
  children: ReactNode;
}

export function HomeCard({ title, icon, children }: HomeCardProps): ReactNode {
  return (
    <Card as="section" aria-label={title}>
      <h2 className="mb-3 flex items-center gap-2.5 text-lg [&>svg]:size-5 [&>svg]:shrink-0 [&>svg]:text-primary-600">
        {icon}
        {title}
      </h2>
      {children}
    </Card>
  );
}

export function LoadFailure({ what }: { what: string }): ReactNode {
  return (
    <div role="alert" className="flex items-center justify-between gap-3 text-sm text-muted">
      This did not load.
      <RetryButton what={what} />
    </div>
  );
}

/** Nothing for a hidden card, and a retry in place of one that failed. */
export function cardFor<T>(
  title: string,
  data: CardData<T>,
  draw: (data: T, title: string) => ReactNode,
): ReactNode {
  if (data === null) return null;
  if (data !== "failed") return draw(data, title);
  return (
    <HomeCard title={title}>
      <LoadFailure what={title} />
    </HomeCard>
  );
}
