"use client";

import { Check, X } from "lucide-react";
import { type ReactNode, useState } from "react";
import { Badge } from "@/components/ui/badge";
import { Button } from "@/components/ui/button";
import { Dialog } from "@/components/ui/dialog";
import { EmptyState } from "@/components/ui/empty-state";
import { Notice } from "@/components/ui/notice";
import { Spinner } from "@/components/ui/spinner";
import { fetchAnswerDetails } from "@/lib/client/test-calls";
import { useAction } from "@/lib/client/use-action";

type Details = Awaited<ReturnType<typeof fetchAnswerDetails>>;

interface DetailsButtonProps {
  testId: string;
  testName: string;
  children: ReactNode;
}

export function DetailsButton({ testId, testName, children }: DetailsButtonProps): ReactNode {
  const [open, setOpen] = useState(false);
  const [details, setDetails] = useState<Details | null>(null);
  const { error, run } = useAction();

  function show(): void {
    setOpen(true);
    if (!details) run(() => fetchAnswerDetails(testId), setDetails);
  }

  return (
    <>
      <Button variant="secondary" size="sm" onClick={show}>
        {children}
      </Button>
      <Dialog
        open={open}
        onClose={() => setOpen(false)}
        size="lg"
        title="Test Details"
        description={testName}
      >
        {error && <Notice tone="danger">{error}</Notice>}
        {details ? <AnswerList details={details} /> : !error && <Spinner />}
      </Dialog>
    </>
  );
}

function AnswerList({ details }: { details: Details }): ReactNode {
  if (details.length === 0) return <EmptyState as="h3" title="No problems were answered" />;
  return (
    <ol className="divide-y border-t">
      {details.map(({ skill, question, given, right, key, seconds }, index) => (
        <li key={index} className="py-3">
          <div className="flex items-center gap-3">
            <p className="min-w-0 flex-1 text-sm text-muted">{`${index + 1}. ${skill} · ${Math.round(seconds)} s`}</p>
            <Badge tone={right ? "success" : "danger"}>
              {right ? <Check /> : <X />} {right ? "Correct" : "Incorrect"}
            </Badge>
          </div>
          <p className="mt-1 whitespace-pre-line">{question}</p>
          <p className="mt-1 wrap-anywhere">
            <span className="text-muted">Answer given: </span>
            <span className="font-medium">{given ?? "I don't know"}</span>
          </p>
          {!right && key && (
            <p>
              <span className="text-muted">Right answer: </span>
              <span className="font-medium text-primary-700">{key}</span>
            </p>
          )}
        </li>
      ))}
    </ol>
  );
}
