import type { Metadata } from "next";
import type { ReactNode } from "react";
import { ButtonLink } from "@/components/ui/button";
import { EmptyState } from "@/components/ui/empty-state";
import { Mascot } from "@/components/ui/mascot";

export const metadata: Metadata = { title: "No access" };

export default function NoAccessPage(): ReactNode {
  return (
    <EmptyState
      as="h1"
      art={<Mascot mood="oops" className="size-44" />}
      title="Your account can’t open that page"
      action={<ButtonLink href="/">Go home</ButtonLink>}
    >
      If you think it should, ask your teacher or your school’s admin.
    </EmptyState>
  );
}
