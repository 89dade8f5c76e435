import type { ReactNode } from "react";
import { Card, CardHeader } from "@/components/ui/card";

export interface ListedRecord {
  id: string;
  title: ReactNode;
  detail?: ReactNode;
  actions?: ReactNode;
}

interface RecordListProps {
  title: string;
  icon?: ReactNode;
  /** Usually the button that adds one. */
  actions?: ReactNode;
  /** What to do when there are none. */
  empty: string;
  records: ListedRecord[];
  children?: ReactNode;
}

export function RecordList({
  title,
  icon,
  actions,
  empty,
  records,
  children,
}: RecordListProps): ReactNode {
  return (
    <Card as="section" aria-label={title}>
      <CardHeader {...{ title, icon, actions }} className="mb-2" />
      {children}
      {records.length === 0 && <p className="text-muted">{empty}</p>}
      <ul className="divide-y">
        {records.map((record) => (
          <li key={record.id} className="flex flex-wrap items-center gap-x-3 py-2.5">
            <div className="min-w-44 flex-1 wrap-anywhere">
              <p className="font-medium">{record.title}</p>
              {record.detail && <p className="text-sm text-muted">{record.detail}</p>}
            </div>
            {record.actions && (
              <div className="flex flex-wrap has-[>button]:-mx-3.5">{record.actions}</div>
            )}
          </li>
        ))}
      </ul>
    </Card>
  );
}
