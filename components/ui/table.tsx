import clsx from "clsx";
import type { ReactNode } from "react";

interface TableProps {
  /** Names the table for screen readers. */
  caption: string;
  className?: string;
  children: ReactNode;
}

/** Styles plain `thead`, `tr`, `th` and `td`, and scrolls sideways when it does not fit. */
export function Table({ caption, className, children }: TableProps): ReactNode {
  return (
    <div
      role="region"
      aria-label={caption}
      tabIndex={0}
      className={clsx(
        "relative overflow-x-auto -outline-offset-3 print:overflow-visible",
        className,
      )}
    >
      <table className="data-table">
        <caption className="sr-only">{caption}</caption>
        {children}
      </table>
    </div>
  );
}

interface TableHeadProps {
  headings: string[];
  /** Adds a last column for each row's links or buttons. */
  actions?: boolean;
}

export function TableHead({ headings, actions }: TableHeadProps): ReactNode {
  return (
    <thead>
      <tr>
        {headings.map((heading) => (
          <th key={heading} scope="col">
            {heading}
          </th>
        ))}
        {actions && (
          <th scope="col">
            <span className="sr-only">Actions</span>
          </th>
        )}
      </tr>
    </thead>
  );
}
