import type { ReactNode } from "react";
import type { ListedUser } from "@/lib/domain/activity/activity";
import type { Named } from "@/lib/domain/classes/views";

/** A select's options, from pairs of value and label. */
export function Options({ of }: { of: Iterable<readonly [string | number, string]> }): ReactNode {
  return [...of].map(([value, label]) => (
    <option key={value} value={value}>
      {label}
    </option>
  ));
}

export const CHOOSE_ONE = <option value="">Choose one</option>;

export function NamedOptions({ items }: { items: readonly Named[] }): ReactNode {
  return <Options of={items.map(({ id, name }) => [id, name] as const)} />;
}

/** The username tells apart two people with one name. */
export function UserOptions({ users }: { users: ListedUser[] }): ReactNode {
  return (
    <Options of={users.map(({ id, name, username }) => [id, `${name} (${username})`] as const)} />
  );
}
