import type { ReactNode } from "react";
import { Card, CardHeader } from "@/components/ui/card";

export function SettingsGrid({ children }: { children: ReactNode }): ReactNode {
  return <div className="grid grid-cols-1 gap-5 md:grid-cols-2">{children}</div>;
}

interface SettingsCardProps {
  title: string;
  icon: ReactNode;
  actions?: ReactNode;
  children: ReactNode;
}

export function SettingsCard({ title, icon, actions, children }: SettingsCardProps): ReactNode {
  return (
    <Card as="section" aria-label={title} className="flex flex-col">
      <CardHeader title={title} icon={icon} className="mb-3" />
      <div className="flex-1">{children}</div>
      {actions && <div className="mt-4 flex flex-wrap gap-2">{actions}</div>}
    </Card>
  );
}

export function Facts({ facts }: { facts: Record<string, ReactNode> }): ReactNode {
  return (
    <dl className="flex flex-col gap-1.5">
      {Object.entries(facts).map(([term, value]) => (
        <div key={term} className="flex flex-wrap gap-x-4">
          <dt className="w-32 text-muted">{term}</dt>
          <dd className="min-w-0 wrap-anywhere">{value}</dd>
        </div>
      ))}
    </dl>
  );
}

export function ItemList({ empty, children }: { empty: string; children: ReactNode[] }): ReactNode {
  return children.length > 0 ? <ul>{children}</ul> : <p className="text-muted">{empty}</p>;
}

/** A line of a short list, with the button that acts on it. */
export function ItemRow({
  children,
  action,
}: {
  children: ReactNode;
  action: ReactNode;
}): ReactNode {
  return (
    <li className="flex min-h-13 items-center gap-3 border-t py-1 first:border-t-0">
      <div className="min-w-0 flex-1 wrap-anywhere">{children}</div>
      {action}
    </li>
  );
}
