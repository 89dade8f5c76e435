import type { ReactNode } from "react";

/** A select's options, from pairs of value and label. */
export function Options({ of }: { of: Iterable<readonly [string | number, string]> }): ReactNode {
  return [...of].map(([value, label]) => (
    <option key={value} value={value}>
      {label}
    </option>
  ));
}

export const CHOOSE_ONE = <option value="">Choose one</option>;
