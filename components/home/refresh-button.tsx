import { useRouter } from "next/navigation";
import type { ReactNode } from "react";
import { Button, type ButtonLook } from "@/components/ui/button";
import { Notice } from "@/components/ui/notice";
import { useAction } from "@/lib/client/use-action";

interface RefreshButtonProps extends ButtonLook {
  work: () => Promise<unknown>;
  children: ReactNode;
}

/** Makes a call, then shows the page as the call has left it. */
export function RefreshButton({ work, ...button }: RefreshButtonProps): ReactNode {
  const router = useRouter();
  const { pending, error, run } = useAction();
  return (
    <>
      <Button {...button} loading={pending} onClick={() => run(work, () => router.refresh())} />
      {error && (
        <Notice tone="danger" className="mt-2">
          {error}
        </Notice>
      )}
    </>
  );
}
