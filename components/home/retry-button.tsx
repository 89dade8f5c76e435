"use client";

import { useRouter } from "next/navigation";
import { type ReactNode, useTransition } from "react";
import { Button } from "@/components/ui/button";

export function RetryButton({ what }: { what: string }): ReactNode {
  const router = useRouter();
  const [retrying, startRetry] = useTransition();
  return (
    <Button
      variant="secondary"
      size="sm"
      aria-label={`Try again: ${what}`}
      loading={retrying}
      onClick={() => startRetry(router.refresh)}
    >
      Try again
    </Button>
  );
}
