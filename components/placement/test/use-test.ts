import { useCallback, useEffect, useState } from "react";
import { SAVE_FAILED } from "@/components/practice/use-practice";
import { dismissToast, toast } from "@/components/ui/toast";
import {
  commandTest,
  sendTestAnswer,
  type TestAnswerJob,
  type TestCommand,
} from "@/lib/client/test-calls";
import { useRetryQueue } from "@/lib/client/use-retry-queue";
import { PING_EVERY_MS } from "@/lib/domain/placement/test";
import type { TestView } from "@/lib/domain/placement/views";

const PING_AT_LIMIT_MS = 2000;

export interface OpenTest {
  view: TestView | null;
  /** Why the test has not loaded. */
  failure: Error | null;
  unsent: TestAnswerJob | undefined;
  offline: boolean;
  timeUp: boolean;
  answer(job: TestAnswerJob): void;
  retry(): void;
  command(command: TestCommand): Promise<TestView>;
}

/** Replies can overtake each other, and a problem on show must not be redrawn under the learner. */
function newer(shown: TestView | null, reply: TestView): TestView {
  if (!shown || reply.status === "ended") return reply;
  if (shown.status === "ended" || reply.turn < shown.turn) return shown;
  const sameProblem = reply.turn === shown.turn && reply.prompt && shown.prompt;
  return sameProblem ? { ...reply, prompt: shown.prompt } : reply;
}

/** Opening the page starts the clock, but for a later part, which is announced first. */
async function open(testId: string): Promise<TestView> {
  const view = await commandTest(testId, "ping");
  const starts = view.status === "paused" || (view.status === "ready" && view.sectionNumber === 1);
  return starts ? commandTest(testId, "resume") : view;
}

export function useTest(userId: string, testId: string): OpenTest {
  const [view, setView] = useState<TestView | null>(null);
  const [failure, setFailure] = useState<Error | null>(null);
  const [offline, setOffline] = useState(false);
  const [expiredView, setExpiredView] = useState<TestView | null>(null);
  const take = useCallback((reply: TestView) => setView((shown) => newer(shown, reply)), []);

  function backOnline(): void {
    setOffline(false);
    dismissToast(SAVE_FAILED);
  }

  const outbox = useRetryQueue<TestAnswerJob, TestView>(userId, testId, {
    send: (job) => sendTestAnswer(testId, job),
    onSent(_, reply) {
      backOnline();
      take(reply);
    },
    onRefused(_, error) {
      backOnline();
      toast(error instanceof Error ? error.message : SAVE_FAILED, "danger");
    },
    onDelayed(_, failures) {
      setOffline(true);
      if (failures === 1) toast(SAVE_FAILED, "danger");
    },
  });
  const [unsent] = outbox.unsent;

  // An unsent answer goes before anything else, or the server could close its problem first.
  const opening = !view && !failure && !unsent;
  useEffect(() => {
    if (opening) open(testId).then(take, setFailure);
  }, [opening, testId, take]);

  const running = view?.status === "running";
  const timeUp = view !== null && view === expiredView;
  useEffect(() => {
    if (view?.status !== "running" || view.limitSeconds === null) return;
    const timer = setTimeout(setExpiredView, (view.limitSeconds - view.usedSeconds) * 1000, view);
    return () => clearTimeout(timer);
  }, [view]);

  const pinging = running && !unsent;
  useEffect(() => {
    if (!pinging) return;
    // A lost ping needs no handling: the next one, or the next answer, does its work.
    const ping = (): void => void commandTest(testId, "ping").then(take, () => {});
    if (timeUp) ping();
    const timer = setInterval(ping, timeUp ? PING_AT_LIMIT_MS : PING_EVERY_MS);
    return () => clearInterval(timer);
  }, [pinging, timeUp, testId, take]);

  return {
    ...{ view, failure, unsent, offline, timeUp },
    answer: outbox.add,
    retry() {
      setFailure(null);
      outbox.retryNow();
    },
    async command(command) {
      if (unsent) throw new Error("Your last answer is still on its way. Try again in a moment.");
      const reply = await commandTest(testId, command);
      take(reply);
      return reply;
    },
  };
}
