import clsx from "clsx";
import { useState, type ReactNode } from "react";
import { chosenGrade, GradeSelect } from "@/components/forms/grade-select";
import { Badge } from "@/components/ui/badge";
import { Button } from "@/components/ui/button";
import { Checkbox } from "@/components/ui/checkbox";
import { Input } from "@/components/ui/field";
import type { RosterRow, Verdict } from "./use-preview";

export interface Line {
  row: RosterRow;
  /** Why the line could not be read. It stands until the line is edited. */
  fault?: string;
  leftOut?: boolean;
}

const PAGE_SIZE = 50;
const COLUMNS =
  "grid grid-cols-2 gap-x-3 gap-y-2 px-4 sm:px-6 lg:grid-cols-[4.5rem_1fr_1fr_11rem_1.2fr_1.4fr]";
const OUTCOMES = {
  new: <Badge tone="success">New</Badge>,
  update: <Badge tone="warning">Update</Badge>,
  unchanged: <Badge>Here already</Badge>,
  problem: null,
};

interface PreviewListProps {
  lines: Line[];
  verdicts: Map<number, Verdict>;
  hasProblem: (line: Line) => boolean;
  showClasses: boolean;
  onChange: (lines: Line[]) => void;
}

export function PreviewList(props: PreviewListProps): ReactNode {
  const { lines, verdicts, hasProblem, showClasses, onChange } = props;
  const [limit, setLimit] = useState(PAGE_SIZE);
  // Fixed when it is chosen, so that a line does not vanish while it is being mended.
  const [only, setOnly] = useState<Set<number>>();
  const faulty = lines.filter(hasProblem);
  const listed = only ? lines.filter(({ row }) => only.has(row.line)) : lines;
  return (
    <>
      {(faulty.length > 0 || only) && (
        <div className="flex flex-wrap items-center gap-x-6 px-4 pb-3 sm:px-6">
          <Checkbox
            label="Show only lines with a problem"
            checked={only !== undefined}
            onChange={() => setOnly(only ? undefined : new Set(faulty.map(({ row }) => row.line)))}
          />
          <Button
            variant="soft"
            size="sm"
            disabled={faulty.length === 0}
            onClick={() =>
              onChange(lines.map((line) => (hasProblem(line) ? { ...line, leftOut: true } : line)))
            }
          >
            Leave out every line with a problem
          </Button>
        </div>
      )}
      <div
        aria-hidden
        className={clsx(COLUMNS, "border-t bg-canvas py-2.5 text-sm text-muted max-lg:hidden")}
      >
        {["Line", "First name", "Last name", "Grade", "Username", "What happens"].map((name) => (
          <span key={name}>{name}</span>
        ))}
      </div>
      <ul>
        {listed.slice(0, limit).map((line) => (
          <PreviewLine
            key={line.row.line}
            line={line}
            verdict={line.fault || line.leftOut ? undefined : verdicts.get(line.row.line)}
            showClasses={showClasses}
            onChange={(changed) => onChange(lines.map((each) => (each === line ? changed : each)))}
          />
        ))}
      </ul>
      {listed.length > limit && (
        <div className="border-t p-3 text-center">
          <Button variant="ghost" onClick={() => setLimit(limit + PAGE_SIZE)}>
            Show more ({(listed.length - limit).toLocaleString("en-US")} left)
          </Button>
        </div>
      )}
    </>
  );
}

interface PreviewLineProps {
  line: Line;
  verdict: Verdict | undefined;
  showClasses: boolean;
  onChange: (line: Line) => void;
}

function PreviewLine({ line, verdict, showClasses, onChange }: PreviewLineProps): ReactNode {
  const { row, fault, leftOut } = line;
  const problem = leftOut
    ? undefined
    : (fault ?? (verdict?.outcome === "problem" ? verdict.notes[0] : undefined));
  const [touched, setTouched] = useState(false);
  const edit = (change: Partial<RosterRow>): void => {
    setTouched(touched || problem !== undefined);
    onChange({ row: { ...row, ...change } });
  };
  const text = (
    label: string,
    field: "first_name" | "last_name" | "username" | "email" | "student_id",
    placeholder = label,
  ): ReactNode => (
    <Input
      label={label}
      hideLabel
      placeholder={placeholder}
      autoComplete="off"
      spellCheck={false}
      disabled={leftOut}
      value={row[field] ?? ""}
      onChange={(event) => edit({ [field]: event.target.value })}
    />
  );
  const mending = problem !== undefined || touched;
  return (
    <li className={clsx("border-t", problem && "bg-danger-50")}>
      <div
        role="group"
        aria-label={`Line ${row.line}`}
        className={clsx(COLUMNS, "items-center py-2")}
      >
        <Checkbox
          label={row.line}
          aria-label={`Import line ${row.line}`}
          className="text-muted max-lg:col-span-2"
          checked={!leftOut}
          onChange={() => onChange({ ...line, leftOut: !leftOut })}
        />
        {text("First name", "first_name")}
        {text("Last name", "last_name")}
        <GradeSelect
          label="Grade"
          hideLabel
          disabled={leftOut}
          value={row.grade ?? verdict?.grade ?? ""}
          onChange={(event) => edit({ grade: chosenGrade(event.target.value) })}
        >
          <option value="">Grade?</option>
        </GradeSelect>
        {text("Username", "username", verdict?.username)}
        <div className="flex flex-wrap items-center gap-x-2 text-sm text-muted max-lg:col-span-2">
          {leftOut && "Left out"}
          {problem && <span className="font-medium text-danger-800">{problem}</span>}
          {verdict && OUTCOMES[verdict.outcome]}
          {!problem && verdict?.notes.join(" ")}
          {!problem && showClasses && <span>{row.classes?.join(", ")}</span>}
          {(verdict?.outcome === "update" || row.is_new) && (
            <Checkbox
              label="This is a different child"
              checked={row.is_new ?? false}
              onChange={(event) => edit({ is_new: event.target.checked })}
            />
          )}
        </div>
        {mending && row.email !== null && (
          <div className="col-span-2 lg:col-start-2">{text("E-mail address", "email")}</div>
        )}
        {mending && row.student_id !== null && (
          <div className="col-span-2 lg:col-start-2">{text("Student id", "student_id")}</div>
        )}
      </div>
    </li>
  );
}
