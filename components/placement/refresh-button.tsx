"use client";

import { RotateCw } from "lucide-react";
import { useRouter } from "next/navigation";
import { type ReactNode, useTransition } from "react";
import { Button } from "@/components/ui/button";

export function RefreshButton({ children }: { children: ReactNode }): ReactNode {
  const router = useRouter();
  const [pending, startTransition] = useTransition();
  return (
    <Button variant="secondary" loading={pending} onClick={() => startTransition(router.refresh)}>
      {!pending && <RotateCw />} {children}
    </Button>
  );
}
