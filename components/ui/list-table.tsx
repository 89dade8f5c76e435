import type { CSSProperties, ReactNode } from "react";
import { Table, TableHead } from "./table";

interface ListTableProps {
  caption: string;
  /** At most six. The first is that of each row's `th`. */
  headings: string[];
  actions?: boolean;
  /** The rows. */
  children: ReactNode;
}

/** A table that is read a row at a time. On a phone each row becomes a block with labeled cells. */
export function ListTable({ caption, headings, actions, children }: ListTableProps): ReactNode {
  const labels = headings.map((text, index) => [`--heading-${index + 1}`, JSON.stringify(text)]);
  return (
    <Table caption={caption} className="list-table">
      <TableHead {...{ headings, actions }} />
      <tbody style={Object.fromEntries(labels) as CSSProperties}>{children}</tbody>
    </Table>
  );
}
