import type { ReactNode } from "react";
import { Card } from "@/components/ui/card";
import { Mascot } from "@/components/ui/mascot";
import { PageLink } from "@/components/ui/page-link";

interface AccountCardProps {
  title: string;
  description: string;
  children?: ReactNode;
}

/** A page that is one small step on the way to logging in. */
export function AccountCard({ title, description, children }: AccountCardProps): ReactNode {
  return (
    <Card className="mx-auto grid w-full max-w-md gap-5 sm:mt-6 sm:p-8">
      <div className="flex flex-col items-center text-center">
        <Mascot mood="think" className="size-24" />
        <h1 className="mt-2 text-2xl">{title}</h1>
        <p className="mt-1 text-muted">{description}</p>
      </div>
      {children}
      <PageLink href="/login" className="flex min-h-11 items-center justify-self-center link">
        Back to login
      </PageLink>
    </Card>
  );
}
