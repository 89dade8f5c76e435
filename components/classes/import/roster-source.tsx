import { ClipboardList, FileSpreadsheet, FileUp } from "lucide-react";
import { useState, type ReactNode } from "react";
import { Button, buttonClass } from "@/components/ui/button";
import { Card, CardHeader } from "@/components/ui/card";
import { Textarea } from "@/components/ui/field";
import { Notice } from "@/components/ui/notice";
import { SpinnerIcon } from "@/components/ui/spinner";
import { call, type CallReply, patiently } from "@/lib/client/call";
import { useForm } from "@/lib/client/use-form";
import { MAX_ROSTER_BYTES, tooLarge } from "@/lib/domain/roster/roster";

type ReadRoster = CallReply<"/roster:readRoster">;

function toBase64(blob: Blob): Promise<string> {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(String(reader.result).split(",")[1] ?? "");
    reader.onerror = () => reject(new Error("That file could not be opened. Choose it again."));
    reader.readAsDataURL(blob);
  });
}

async function read(blob: Blob): Promise<ReadRoster> {
  if (blob.size > MAX_ROSTER_BYTES) throw tooLarge();
  const roster = await call("/roster:readRoster", { content: await toBase64(blob) }, patiently());
  const fault = roster.problems.find(({ row }) => row === null);
  if (fault) throw new Error(fault.line ? `Line ${fault.line}: ${fault.message}` : fault.message);
  return roster;
}

export function RosterSource({ onRead }: { onRead: (roster: ReadRoster) => void }): ReactNode {
  const [upload, setUpload] = useState<{ reading?: boolean; error?: string }>({});
  const { formProps, submitProps, error } = useForm(async ({ names = "" }) => {
    if (!names.trim()) throw new Error("Type or paste at least one name.");
    onRead(await read(new Blob([names])));
  });

  async function readFile(file: File | undefined): Promise<void> {
    if (!file) return;
    setUpload({ reading: true });
    try {
      onRead(await read(file));
      setUpload({});
    } catch (thrown) {
      setUpload({ error: (thrown as Error).message });
    }
  }

  return (
    <div className="grid grid-cols-1 gap-5 md:grid-cols-2">
      <Card>
        <CardHeader title="Type or paste names" icon={<ClipboardList />} />
        <form {...formProps} className="grid gap-4">
          <Textarea
            label="Names"
            hideLabel
            name="names"
            rows={8}
            spellCheck={false}
            placeholder={"Ada Okafor\nLiu, Ben\nCarmen de la Cruz"}
            hint="One a line. Rows copied from a spreadsheet work too, with their headings."
            error={error}
          />
          <Button {...submitProps} className="justify-self-start">
            Preview
          </Button>
        </form>
      </Card>
      <Card className="flex flex-col gap-4">
        <CardHeader title="Or upload a file" icon={<FileSpreadsheet />} className="" />
        <div
          onDragOver={(event) => event.preventDefault()}
          onDrop={(event) => {
            event.preventDefault();
            void readFile(event.dataTransfer.files[0]);
          }}
          className="grid flex-1 place-content-center justify-items-center gap-3 rounded-2xl border-2 border-dashed border-neutral-300 bg-canvas p-6 text-center"
        >
          <label
            className={buttonClass({
              variant: "secondary",
              className: "cursor-pointer outline-offset-2 has-focus-visible:outline-3",
            })}
          >
            {upload.reading ? <SpinnerIcon /> : <FileUp />} Choose a file
            <input
              type="file"
              accept=".csv,.tsv,.txt,.xlsx,.zip"
              className="sr-only"
              disabled={submitProps.disabled}
              onChange={({ target }) => {
                void readFile(target.files?.[0]);
                // Or choosing the same file again, once mended, would do nothing.
                target.value = "";
              }}
            />
          </label>
          <p className="text-muted">or drop it here</p>
        </div>
        {upload.error && <Notice tone="danger">{upload.error}</Notice>}
        <p className="text-sm text-muted">
          CSV, Excel, a Clever or Google Classroom download, or a OneRoster zip, up to 20 MB. You
          see a preview before anything is saved.
        </p>
      </Card>
    </div>
  );
}
