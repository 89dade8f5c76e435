import type { ReactNode } from "react";
import { Table } from "@/components/ui/table";

interface HomeTableProps {
  caption: string;
  columns: string[];
  /** One or more `tbody`. Each row's `th` leads its card on a phone. */
  children: ReactNode;
}

export function HomeTable({ caption, columns, children }: HomeTableProps): ReactNode {
  return (
    <Table caption={caption} className="stacking-table">
      <thead>
        <tr>
          {columns.map((column) => (
            <th key={column}>{column}</th>
          ))}
        </tr>
      </thead>
      {children}
    </Table>
  );
}
