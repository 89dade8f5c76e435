import { useEffect, useState } from "react";
import { call, type CallParams, type CallReply, patiently } from "@/lib/client/call";

export type ImportParams = CallParams<"/roster:previewImport">;
export type RosterRow = ImportParams["rows"][number];
export type Verdict = CallReply<"/roster:previewImport">["rows"][number];

const TYPING_PAUSE_MS = 350;

interface Preview {
  params?: ImportParams;
  verdicts: Map<number, Verdict>;
  newClasses: string[];
  error?: string;
}

const NOTHING: Preview = { verdicts: new Map(), newClasses: [] };

/** The server's latest word on each line. It is `stale` from an edit until the next one comes. */
export function usePreview(params: ImportParams): Preview & { stale: boolean; retry: () => void } {
  const [preview, setPreview] = useState(NOTHING);
  const [attempt, setAttempt] = useState(0);

  useEffect(() => {
    let wanted = true;
    const timer = setTimeout(async () => {
      try {
        const { rows, new_classes } =
          params.rows.length > 0
            ? await call("/roster:previewImport", params, patiently())
            : { rows: [], new_classes: [] };
        const verdicts = new Map(rows.map((row) => [row.line, row]));
        if (wanted) setPreview({ params, verdicts, newClasses: new_classes });
      } catch (error) {
        if (wanted) setPreview((last) => ({ ...last, params, error: (error as Error).message }));
      }
    }, TYPING_PAUSE_MS);
    return () => {
      wanted = false;
      clearTimeout(timer);
    };
  }, [params, attempt]);

  function retry(): void {
    setPreview(({ verdicts, newClasses }) => ({ verdicts, newClasses }));
    setAttempt(attempt + 1);
  }
  return { ...preview, stale: preview.params !== params, retry };
}
