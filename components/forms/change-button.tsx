import type { ComponentProps, ReactNode } from "react";
import { useChange } from "./use-change";
import { Button } from "@/components/ui/button";

interface ChangeButtonProps extends ComponentProps<typeof Button> {
  work: () => Promise<unknown>;
  confirmation: string;
  /** Tells it from the same button in other rows, for screen readers. */
  about?: string;
}

export function ChangeButton(props: ChangeButtonProps): ReactNode {
  const { work, confirmation, about, children, ...button } = props;
  const [change, pending] = useChange();
  return (
    <Button
      variant="ghost"
      size="sm"
      {...button}
      loading={pending}
      onClick={() => change(work, confirmation)}
    >
      {children}
      {about && <span className="sr-only"> {about}</span>}
    </Button>
  );
}
