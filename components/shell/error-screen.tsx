"use client";

import type { ReactNode } from "react";
import { Button, buttonClass } from "@/components/ui/button";
import { EmptyState } from "@/components/ui/empty-state";
import { Mascot } from "@/components/ui/mascot";

export interface ErrorScreenProps {
  error: Error & { digest?: string };
  retry: () => void;
}

export function ErrorScreen({ error, retry }: ErrorScreenProps): ReactNode {
  return (
    <EmptyState
      as="h1"
      art={<Mascot mood="oops" className="size-44" />}
      title="This page did not load"
      action={
        <>
          {/* A full load, in case what broke is in the browser's memory. */}
          <a href="/" className={buttonClass({ variant: "secondary" })}>
            Go home
          </a>
          <Button onClick={() => retry()}>Try again</Button>
        </>
      }
    >
      <p>
        It is not your fault. Check your connection and try again. If it keeps happening, tell your
        teacher.
      </p>
      {error.digest && <p className="mt-2 text-sm">Error code: {error.digest}</p>}
    </EmptyState>
  );
}
