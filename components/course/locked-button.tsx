"use client";

import { Lock } from "lucide-react";
import type { ReactNode } from "react";
import { toast } from "@/components/ui/toast";

/** Stands in for something that is not open yet. Unlike a disabled button, it can say why. */
export function LockedButton({ why, children }: { why: string; children: ReactNode }): ReactNode {
  return (
    <button
      type="button"
      onClick={() => toast(why, "info")}
      className="inline-flex min-h-12 items-center justify-center gap-2 rounded-control border-2 border-dashed border-neutral-300 px-4 font-medium text-muted hover:bg-sunken print:hidden"
    >
      <Lock className="size-4 shrink-0" />
      {children}
      <span className="sr-only">(not open yet)</span>
    </button>
  );
}
