import { Flag } from "lucide-react";
import dynamic from "next/dynamic";
import { type ReactNode, useState } from "react";
import { IconButton } from "@/components/ui/button";
import { type ProblemAddress, reportProblem } from "@/lib/client/practice-calls";

const FlagDialog = dynamic(() => import("@/components/problems/flag-dialog"), {
  loading: () => null,
});

interface FlagButtonProps {
  address: ProblemAddress;
  /** Printed for those who have the toggle that shows ids. */
  contentId: string | null;
}

export function FlagButton({ address, contentId }: FlagButtonProps): ReactNode {
  const [open, setOpen] = useState(false);
  return (
    <>
      {contentId && <code className="text-xs text-muted">{contentId}</code>}
      <IconButton label="Report a mistake in this problem" onClick={() => setOpen(true)}>
        <Flag className="text-line-strong" />
      </IconButton>
      {open && (
        <FlagDialog
          send={(reason, note) => reportProblem(address, reason, note)}
          onClose={() => setOpen(false)}
        />
      )}
    </>
  );
}
