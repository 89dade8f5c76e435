"use client";

import { ArrowRight, RotateCw } from "lucide-react";
import { useRouter } from "next/navigation";
import { type ReactNode, useEffect, useState } from "react";
import { GradeContext } from "@/components/problems/grade-context";
import { Button, ButtonLink } from "@/components/ui/button";
import { EmptyState } from "@/components/ui/empty-state";
import { Mascot } from "@/components/ui/mascot";
import { Spinner } from "@/components/ui/spinner";
import { CallError } from "@/lib/client/call";
import { openSession } from "@/lib/client/practice-calls";
import {
  chapterLink,
  practiceLink,
  type PracticeTarget,
  problemsLink,
} from "@/lib/domain/practice/links";
import type { SessionView } from "@/lib/domain/practice/views";
import { OpenSession } from "./open-session";
import { PracticeHeader } from "./practice-header";
import { exitLink } from "./where-next";

type Opening = { session: SessionView | null } | { error: Error } | "loading";

interface PracticeScreenProps {
  userId: string;
  target: PracticeTarget;
}

/** Opens the session from the browser, because loading a page must never start one. */
export function PracticeScreen({ userId, target }: PracticeScreenProps): ReactNode {
  const router = useRouter();
  const [opening, setOpening] = useState<Opening>("loading");
  const loading = opening === "loading";
  const reopen = (): void => setOpening("loading");

  useEffect(() => {
    if (!loading) return;
    let wanted = true;
    openSession(target).then(
      (session) => wanted && setOpening({ session }),
      (error: Error) => wanted && setOpening({ error }),
    );
    return () => {
      wanted = false;
    };
  }, [loading, target]);

  function goTo(next: PracticeTarget): void {
    if (problemsLink(next) === problemsLink(target)) reopen();
    else router.push(practiceLink(next));
  }

  return (
    <GradeContext value={target.grade}>
      <div data-subject={target.subject} className="flex min-h-dvh flex-col lg:h-dvh">
        {!loading && "session" in opening && opening.session ? (
          <OpenSession {...{ userId, target, reopen, goTo }} session={opening.session} />
        ) : (
          <>
            <PracticeHeader target={target} exitHref={exitLink(target)} />
            <main className="grid flex-1 place-items-center">
              {loading ? (
                <Spinner />
              ) : (
                <NoSession
                  target={target}
                  error={"error" in opening ? opening.error : null}
                  retry={reopen}
                />
              )}
            </main>
          </>
        )}
      </div>
    </GradeContext>
  );
}

interface NoSessionProps {
  target: PracticeTarget;
  error: Error | null;
  retry: () => void;
}

function NoSession({ target, error, retry }: NoSessionProps): ReactNode {
  const toSkills = (
    <ButtonLink href={chapterLink(target)}>
      Choose a Skill <ArrowRight />
    </ButtonLink>
  );
  if (!error) {
    return (
      <EmptyState
        title="There are no skills available for the Proficiency Session"
        action={toSkills}
      >
        A skill shows up here after you pass its lesson, and stays until it is Proficient.
      </EmptyState>
    );
  }
  if (error instanceof CallError && error.status < 500) {
    return (
      <EmptyState title="This session is not open to you right now" action={toSkills}>
        {error.message}
      </EmptyState>
    );
  }
  const tryAgain = (
    <Button onClick={retry}>
      <RotateCw /> Try Again
    </Button>
  );
  return (
    <EmptyState title="Your session did not load" art={<Mascot mood="oops" />} action={tryAgain}>
      {error.message}
    </EmptyState>
  );
}
