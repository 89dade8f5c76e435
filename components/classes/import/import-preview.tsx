import { useRouter } from "next/navigation";
import { useMemo, useState, type ReactNode } from "react";
import { chosenGrade, GradeSelect } from "@/components/forms/grade-select";
import { NamedOptions } from "@/components/forms/options";
import { Badge } from "@/components/ui/badge";
import { Button } from "@/components/ui/button";
import { Card } from "@/components/ui/card";
import { Checkbox } from "@/components/ui/checkbox";
import { Input, Select } from "@/components/ui/field";
import { Notice } from "@/components/ui/notice";
import { SpinnerIcon } from "@/components/ui/spinner";
import { toast } from "@/components/ui/toast";
import { call, type CallReply, patiently } from "@/lib/client/call";
import { classLink } from "@/lib/domain/classes/links";
import { countOf } from "@/lib/domain/classes/names";
import type { Named } from "@/lib/domain/classes/views";
import type { ClassDetails } from "../class-dialogs";
import { type Line, PreviewList } from "./preview-list";
import { type ImportParams, usePreview } from "./use-preview";

export interface ImportTarget {
  /** Left out when the file's own classes are imported. */
  into?: ClassDetails;
  organizations?: Named[];
  /** Whether the import finds every learner of the school, as an admin's does. */
  findsEveryone: boolean;
}

interface ImportPreviewProps {
  read: CallReply<"/roster:readRoster">;
  target: ImportTarget;
  onBack: () => void;
}

function toLines({ rows, problems }: ImportPreviewProps["read"]): Line[] {
  const faulty = problems.flatMap(({ row, message }) => (row ? { row, fault: message } : []));
  return [...rows.map((row) => ({ row })), ...faulty].sort((a, b) => a.row.line - b.row.line);
}

export function ImportPreview({ read, target, onBack }: ImportPreviewProps): ReactNode {
  const { into, organizations = [] } = target;
  const router = useRouter();
  const [lines, setLines] = useState(() => toLines(read));
  const [choices, setChoices] = useState({
    fileClasses: !into,
    className: "",
    organizationId: organizations[0]?.id,
    grade: into?.schoolGrade ?? null,
  });
  const choose = (change: Partial<typeof choices>): void => setChoices({ ...choices, ...change });
  const [save, setSave] = useState<{ saving?: boolean; error?: string }>({});

  const params = useMemo<ImportParams>(
    () => ({
      rows: lines
        .filter(({ leftOut, fault }) => !leftOut && !fault)
        .map(({ row }) => (choices.fileClasses ? row : { ...row, classes: null })),
      class_id: into?.id,
      class_name: choices.className,
      organization_id: choices.organizationId,
      default_grade: choices.grade,
    }),
    [lines, choices, into?.id],
  );
  const { verdicts, newClasses, stale, error, retry } = usePreview(params);

  const included = lines.filter(({ leftOut }) => !leftOut);
  const hasProblem = ({ row, fault, leftOut }: Line): boolean =>
    !leftOut && (fault !== undefined || verdicts.get(row.line)?.outcome === "problem");
  const problems = included.filter(hasProblem).length;
  const count = (outcome: string): number =>
    params.rows.filter(({ line }) => verdicts.get(line)?.outcome === outcome).length;
  const fileClasses = [...new Set(lines.flatMap(({ row }) => row.classes ?? []))];

  async function importAll(): Promise<void> {
    setSave({ saving: true });
    try {
      const { added, updated, class_ids } = await call("/roster:importRoster", params, patiently());
      const counts = `Added ${countOf(added, "learner")}${updated > 0 ? ` and updated ${updated}` : ""}.`;
      toast(added + updated > 0 ? counts : "Everyone was here already.");
      const [only, another] = class_ids;
      router.push(only && !another ? classLink(only, "learners") : "/classes");
    } catch (thrown) {
      setSave({ error: (thrown as Error).message });
      retry();
    }
  }

  return (
    <Card flush className="overflow-clip! [&_:is(input,select)]:scroll-mb-28">
      <div className="grid grid-cols-1 gap-4 p-4 sm:p-6">
        <div>
          <h2 className="scroll-mt-24 text-xl outline-none" tabIndex={-1} ref={focusOnce}>
            Check the list
          </h2>
          <p className="text-muted">
            Nothing is saved yet. Learners who are here already are updated, and nobody is deleted.
          </p>
          {!target.findsEveryone && (
            <p className="mt-2 text-muted">
              <strong className="text-ink">Has a child used Wordgrove with another teacher?</strong>{" "}
              Untick their line and ask an administrator to add them to your class, so that they
              keep their account and their work.
            </p>
          )}
        </div>
        <div className="grid grid-cols-1 gap-4 empty:hidden sm:grid-cols-3">
          {organizations.length > 1 && (
            <Select
              label="School"
              value={choices.organizationId}
              onChange={(event) => choose({ organizationId: event.target.value })}
            >
              <NamedOptions items={organizations} />
            </Select>
          )}
          {!into && lines.some(({ row }) => !row.classes?.length) && (
            <Input
              label={fileClasses.length > 0 ? "Class, where the list has none" : "Class name"}
              maxLength={100}
              value={choices.className}
              onChange={(event) => choose({ className: event.target.value })}
            />
          )}
          {read.rows.some(({ grade }) => grade === null) && (
            <GradeSelect
              label="Grade, where the list has none"
              value={choices.grade ?? ""}
              onChange={(event) => choose({ grade: chosenGrade(event.target.value) })}
            >
              <option value="">Choose one</option>
            </GradeSelect>
          )}
        </div>
        {into && fileClasses.length > 0 && (
          <Checkbox
            label={`Use the classes that the list names (${someOf(fileClasses)}) in place of ${into.name}`}
            checked={choices.fileClasses}
            onChange={(event) => choose({ fileClasses: event.target.checked })}
          />
        )}
        {newClasses.length > 0 && (
          <Notice>
            This makes {countOf(newClasses.length, "new class", "new classes")}:{" "}
            {someOf(newClasses)}.
          </Notice>
        )}
      </div>
      <PreviewList
        {...{ lines, verdicts, hasProblem }}
        showClasses={choices.fileClasses}
        onChange={setLines}
      />
      <div className="bottom-0 flex flex-wrap items-center gap-3 border-t bg-surface p-4 sm:sticky sm:px-6">
        {(error ?? save.error) && (
          <Notice
            tone="danger"
            className="w-full"
            action={
              error && (
                <Button variant="secondary" size="sm" onClick={retry}>
                  Try again
                </Button>
              )
            }
          >
            {error ?? save.error}
          </Notice>
        )}
        <p role="status" className="flex min-w-0 flex-1 basis-64 flex-wrap items-center gap-2">
          {problems > 0 && (
            <Badge tone="danger">{countOf(problems, "line")} to mend or leave out</Badge>
          )}
          {count("new") > 0 && <Badge tone="success">{count("new")} new</Badge>}
          {count("update") > 0 && <Badge tone="warning">{count("update")} to update</Badge>}
          {count("unchanged") > 0 && <Badge>{count("unchanged")} here already</Badge>}
          {stale && <SpinnerIcon />}
        </p>
        <Button variant="secondary" onClick={onBack}>
          Back
        </Button>
        <Button
          onClick={importAll}
          loading={save.saving}
          disabled={stale || problems > 0 || included.length === 0 || error !== undefined}
        >
          Import {countOf(included.length, "learner")}
        </Button>
      </div>
    </Card>
  );
}

function focusOnce(heading: HTMLElement | null): void {
  heading?.focus();
  heading?.scrollIntoView();
}

function someOf(names: string[]): string {
  const more = names.length - 3;
  return names.slice(0, 3).join(", ") + (more > 0 ? ` and ${more} more` : "");
}
