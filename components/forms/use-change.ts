import { useRouter } from "next/navigation";
import { useTransition } from "react";
import { toast } from "@/components/ui/toast";
import { FALLBACK_ERROR } from "@/lib/client/call";

type Change = (work: () => Promise<unknown>, confirmation: string) => void;

/** For a change that needs no form. It is pending until the page shows it. */
export function useChange(): [change: Change, pending: boolean] {
  const router = useRouter();
  const [pending, startTransition] = useTransition();
  const change: Change = (work, confirmation) =>
    startTransition(async () => {
      try {
        await work();
        toast(confirmation);
        startTransition(() => router.refresh());
      } catch (error) {
        toast(error instanceof Error ? error.message : FALLBACK_ERROR, "danger");
      }
    });
  return [change, pending];
}
