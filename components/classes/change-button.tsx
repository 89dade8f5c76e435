import type { ComponentProps, ReactNode } from "react";
import { Button } from "@/components/ui/button";
import { useChange } from "./use-change";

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

/** A line of a short list, with the button that acts on it. */
export function ItemRow({
  children,
  action,
}: {
  children: ReactNode;
  action: ReactNode;
}): ReactNode {
  return (
    <li className="flex min-h-13 items-center gap-3 border-t py-1 first:border-t-0">
      <div className="min-w-0 flex-1 wrap-anywhere">{children}</div>
      {action}
    </li>
  );
}
