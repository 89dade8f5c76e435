"use client";

import { RotateCw, X } from "lucide-react";
import { useRouter } from "next/navigation";
import { type ReactNode, useEffect, useState } from "react";
import { SubjectIcon } from "@/components/course/subject-icon";
import { GradeContext } from "@/components/problems/grade-context";
import { Button, IconButton } from "@/components/ui/button";
import { EmptyState } from "@/components/ui/empty-state";
import { Mascot } from "@/components/ui/mascot";
import { Spinner } from "@/components/ui/spinner";
import { gradeName } from "@/lib/domain/course/grades";
import { SUBJECT_NAMES } from "@/lib/domain/course/subjects";
import { TEST_TYPE_NAMES } from "@/lib/domain/placement/test";
import type { TestRecord } from "@/lib/domain/placement/views";
import { LeaveDialog, WaitingDialog } from "./test-dialogs";
import { TestProblem } from "./test-problem";
import { useTest } from "./use-test";

interface TestScreenProps {
  userId: string;
  test: Pick<TestRecord, "id" | "type" | "subject" | "grade">;
}

/** Opens the test from the browser, because loading a page must never start a clock. */
export function TestScreen({
  userId,
  test: { id, type, subject, grade },
}: TestScreenProps): ReactNode {
  const router = useRouter();
  const test = useTest(userId, id);
  const [leaving, setLeaving] = useState(false);
  const { view, failure } = test;

  const exitHref = view?.status === "ended" ? view.exitHref : null;
  useEffect(() => {
    if (exitHref) router.replace(exitHref);
  }, [exitHref, router]);

  return (
    <GradeContext value={view?.readerGrade ?? grade}>
      <div data-subject={subject} className="flex min-h-dvh flex-col lg:h-dvh">
        <header className="flex items-center gap-3 border-b bg-surface px-3 py-2 sm:px-5">
          <span
            aria-hidden
            className="grid size-10 shrink-0 place-items-center rounded-xl bg-accent-600 text-white"
          >
            <SubjectIcon subject={subject} />
          </span>
          <div className="min-w-0 flex-1">
            <p className="text-xs text-muted">{`${TEST_TYPE_NAMES[type]} · ${gradeName(grade)}`}</p>
            <h1 className="text-base leading-tight sm:text-lg">{SUBJECT_NAMES[subject]}</h1>
          </div>
          <IconButton label="Close" onClick={() => (view ? setLeaving(true) : router.replace("/"))}>
            <X />
          </IconButton>
        </header>
        {view?.prompt ? (
          <TestProblem key={view.turn} test={test} view={view} prompt={view.prompt} />
        ) : (
          <main className="grid flex-1 place-items-center">
            {failure && (
              <EmptyState
                title="Your test did not load"
                art={<Mascot mood="oops" />}
                action={
                  <Button onClick={test.retry}>
                    <RotateCw /> Try Again
                  </Button>
                }
              >
                {failure.message}
              </EmptyState>
            )}
            {!view && !failure && <Spinner label="Please wait! Loading Test Problems...." />}
            {exitHref && <Spinner label="All done! Getting your result…" />}
          </main>
        )}
      </div>
      {view &&
        !exitHref &&
        (leaving ? (
          <LeaveDialog test={test} view={view} onStay={() => setLeaving(false)} />
        ) : (
          view.status !== "running" && (
            <WaitingDialog test={test} view={view} onLeave={() => setLeaving(true)} />
          )
        ))}
    </GradeContext>
  );
}
