import type { ReactNode } from "react";
import { Card } from "@/components/ui/card";

export interface WalkthroughStep {
  title: string;
  text: string;
  picture: ReactNode;
}

export function Walkthrough({ steps }: { steps: WalkthroughStep[] }): ReactNode {
  return (
    <ol className="grid gap-4 sm:grid-cols-2 lg:grid-cols-4">
      {steps.map(({ title, text, picture }, index) => (
        <Card as="li" flush key={title}>
          <div aria-hidden className="flex h-32 items-center justify-center gap-2 bg-primary-50">
            {picture}
          </div>
          <div className="p-4">
            <h3 className="text-base">{`${index + 1}. ${title}`}</h3>
            <p className="mt-1 text-sm text-muted">{text}</p>
          </div>
        </Card>
      ))}
    </ol>
  );
}
