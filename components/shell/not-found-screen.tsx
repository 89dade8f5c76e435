// Next sends a not-found screen along with every page; as a client component, it is only a name there.
"use client";

import type { ReactNode } from "react";
import { ButtonLink } from "@/components/ui/button";
import { EmptyState } from "@/components/ui/empty-state";
import { Mascot } from "@/components/ui/mascot";

export function NotFoundScreen(): ReactNode {
  return (
    <EmptyState
      as="h1"
      art={<Mascot mood="think" className="size-44" />}
      title="We can’t find that page"
      action={<ButtonLink href="/">Go home</ButtonLink>}
    >
      This trail leads nowhere. Check the address, or head back home.
    </EmptyState>
  );
}
