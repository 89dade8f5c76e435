"use client";

import { Play } from "lucide-react";
import { useRouter } from "next/navigation";
import type { ReactNode } from "react";
import { Button, type ButtonLook } from "@/components/ui/button";
import { Notice } from "@/components/ui/notice";
import { startTest, type TestOrder } from "@/lib/client/test-calls";
import { useAction } from "@/lib/client/use-action";

interface StartTestButtonProps extends ButtonLook {
  order: TestOrder;
  children: ReactNode;
}

export function StartTestButton({ order, children, ...look }: StartTestButtonProps): ReactNode {
  const router = useRouter();
  const { pending, error, run } = useAction();
  return (
    <>
      <Button
        size="lg"
        {...look}
        loading={pending}
        onClick={() => run(() => startTest(order), router.push)}
      >
        {!pending && <Play className="fill-current" />} {children}
      </Button>
      {error && (
        <Notice tone="danger" className="w-full">
          {error}
        </Notice>
      )}
    </>
  );
}
