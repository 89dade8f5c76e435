import { type ReactNode, useId, useState, type SubmitEvent } from "react";
import { Button } from "@/components/ui/button";
import { Radio } from "@/components/ui/checkbox";
import { Dialog } from "@/components/ui/dialog";
import { Textarea } from "@/components/ui/field";
import { Notice } from "@/components/ui/notice";
import { toast } from "@/components/ui/toast";
import { REPORT_REASONS, type ReportReason } from "@/lib/domain/practice/views";

const LONGEST_NOTE = 500;

export const REASON_LABELS: Record<ReportReason, string> = {
  wrongKey: "The answer is wrong",
  twoAnswers: "More than one answer is right",
  unclear: "The question is confusing",
  typo: "There is a spelling mistake",
  media: "A picture or sound does not work",
  other: "Something else",
};

interface FlagDialogProps {
  send: (reason: ReportReason, note: string) => Promise<void>;
  onClose: () => void;
}

export default function FlagDialog({ send, onClose }: FlagDialogProps): ReactNode {
  const formId = useId();
  const [sending, setSending] = useState(false);
  const [error, setError] = useState<string | null>(null);

  async function submit(event: SubmitEvent<HTMLFormElement>): Promise<void> {
    event.preventDefault();
    const fields = new FormData(event.currentTarget);
    setSending(true);
    try {
      await send(fields.get("reason") as ReportReason, String(fields.get("note")));
      toast("Thank you! Your report was sent.");
      onClose();
    } catch (failure) {
      setError((failure as Error).message);
      setSending(false);
    }
  }

  const sendButton = (
    <Button type="submit" form={formId} loading={sending}>
      Send Report
    </Button>
  );
  return (
    <Dialog open title="Found a mistake?" onClose={onClose} actions={sendButton}>
      <form id={formId} onSubmit={submit} className="space-y-3">
        <fieldset>
          <legend className="sr-only">What is wrong</legend>
          {REPORT_REASONS.map((reason) => (
            <Radio
              key={reason}
              required
              name="reason"
              value={reason}
              label={REASON_LABELS[reason]}
            />
          ))}
        </fieldset>
        <Textarea name="note" label="Tell us more (optional)" rows={2} maxLength={LONGEST_NOTE} />
        {error && <Notice tone="danger">{error}</Notice>}
      </form>
    </Dialog>
  );
}
