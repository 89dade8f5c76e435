import type { ReactNode } from "react";

/** Facts that are empty are left out. */
export function FactList({ facts }: { facts: Record<string, ReactNode> }): ReactNode {
  return (
    <dl className="space-y-3">
      {Object.entries(facts)
        .filter(([, value]) => value)
        .map(([name, value]) => (
          <div key={name}>
            <dt className="text-sm text-muted">{name}</dt>
            <dd className="wrap-anywhere whitespace-pre-line">{value}</dd>
          </div>
        ))}
    </dl>
  );
}

export function MailLink({ address }: { address: string }): ReactNode {
  return (
    <a className="link" href={`mailto:${address}`}>
      {address}
    </a>
  );
}
