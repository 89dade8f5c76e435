import { useEffect, useState } from "react";
import { dismissToast, toast } from "@/components/ui/toast";
import { CallError } from "@/lib/client/call";
import { actOnProblem, reportTabHidden } from "@/lib/client/practice-calls";
import { useRetryQueue } from "@/lib/client/use-retry-queue";
import type {
  ActionReply,
  ProblemState,
  SessionReport,
  SessionView,
} from "@/lib/domain/practice/views";
import type { ProblemResponse } from "@/lib/domain/problems/prompt";

export const SAVE_FAILED = "Network Error! Unable to submit your answer.";
export const ANSWER_KEPT = "Your answer is safe. It will be sent as soon as you are back online.";

export interface UnsentAnswer {
  slot: number;
  response: ProblemResponse;
  tryNumber: number;
}

interface Progress {
  assisted: ProblemState[];
  current: ProblemState;
  /** The place of `current` among the exercises. */
  position: number;
  marks: boolean[];
  next: ProblemState | null;
  report: SessionReport | null;
}

export interface Practice extends Progress {
  sessionId: string;
  unsent: UnsentAnswer[];
  /** Whether the last attempt to send an answer failed. */
  offline: boolean;
  answer(problem: ProblemState, response: ProblemResponse): void;
  retryNow(): void;
  ask(slot: number, action: { type: "hint"; upTo: number } | { type: "reveal" }): Promise<void>;
  advance(): void;
}

/** For reports that the work does not depend on. The server has a fallback for each. */
export function unawaited(report: Promise<unknown>): void {
  report.catch(() => undefined);
}

function withReply(before: Progress, { problem, marks, next, report }: ActionReply): Progress {
  const assisted = before.assisted.map((each) => (each.slot === problem.slot ? problem : each));
  if (problem.slot !== before.current.slot) return { ...before, assisted };
  return { ...before, current: problem, marks, next, report };
}

/** The state of an open session, and the calls that change it. */
export function usePractice(userId: string, session: SessionView, reopen: () => void): Practice {
  const { id: sessionId, current, marks } = session;
  const [offline, setOffline] = useState(false);
  const [progress, setProgress] = useState<Progress>({
    assisted: session.lesson?.assisted ?? [],
    current,
    position: marks.length - (current.firstTry ? 1 : 0),
    marks,
    next: null,
    report: null,
  });

  function receive(reply: ActionReply): void {
    if (reply.unmarkable) toast(reply.unmarkable.message, "warning");
    setProgress((before) => withReply(before, reply));
  }

  function fail(error: unknown): void {
    // Another tab has moved the session on.
    if (error instanceof CallError && error.status === 409) reopen();
    else toast(error instanceof Error ? error.message : SAVE_FAILED, "danger");
  }

  function backOnline(): void {
    setOffline(false);
    dismissToast(SAVE_FAILED);
  }

  const outbox = useRetryQueue<UnsentAnswer, ActionReply>(userId, sessionId, {
    send: ({ slot, ...answer }) => actOnProblem({ sessionId, slot }, { type: "answer", ...answer }),
    onSent(_, reply) {
      backOnline();
      receive(reply);
    },
    onRefused(_, error) {
      backOnline();
      fail(error);
    },
    onDelayed(_, failures) {
      setOffline(true);
      if (failures === 1) toast(SAVE_FAILED, "danger");
    },
  });

  useEffect(() => {
    const report = (): void => unawaited(reportTabHidden(sessionId, document.hidden));
    document.addEventListener("visibilitychange", report);
    return () => {
      document.removeEventListener("visibilitychange", report);
      unawaited(reportTabHidden(sessionId, true));
    };
  }, [sessionId]);

  return {
    ...progress,
    sessionId,
    offline,
    unsent: outbox.unsent,
    retryNow: outbox.retryNow,
    answer: ({ slot, tries }, response) => outbox.add({ slot, response, tryNumber: tries + 1 }),
    ask: (slot, action) => actOnProblem({ sessionId, slot }, action).then(receive, fail),
    advance: () =>
      setProgress(({ next, ...before }) => ({
        ...before,
        current: next ?? before.current,
        position: before.marks.length - (next?.firstTry ? 1 : 0),
        next: null,
      })),
  };
}
