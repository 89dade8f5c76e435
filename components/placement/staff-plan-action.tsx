"use client";

import { useRouter } from "next/navigation";
import { type ReactNode, useState } from "react";
import { Button } from "@/components/ui/button";
import { ConfirmDialog } from "@/components/ui/dialog";
import { Notice } from "@/components/ui/notice";
import { toast } from "@/components/ui/toast";
import { call } from "@/lib/client/call";
import { useAction } from "@/lib/client/use-action";

const ACTIONS = {
  reopen: {
    name: "/userassignment:reopenPlacement",
    label: "Send to Placement Again",
    warning:
      "The results so far stay in the history, but no longer count. The learner keeps the present plan until new tests replace it.",
    done: "The placement tests are open again.",
  },
  apply: {
    name: "/userassignment:upsertUserLearningInfo",
    label: "Apply This Plan",
    warning:
      "The learner moves to the starting grades that the tests suggest, and this week's assignment is made again. No skill loses a level.",
    done: "The plan has been applied.",
  },
} as const;

export function StaffPlanAction({
  userId,
  action,
}: {
  userId: string;
  action: keyof typeof ACTIONS;
}): ReactNode {
  const { name, label, warning, done } = ACTIONS[action];
  const router = useRouter();
  const [asking, setAsking] = useState(false);
  const { pending, error, run } = useAction();

  function finish(): void {
    setAsking(false);
    toast(done);
    router.refresh();
  }

  return (
    <>
      <Button variant="secondary" onClick={() => setAsking(true)}>
        {label}
      </Button>
      <ConfirmDialog
        open={asking}
        title={`${label}?`}
        description={warning}
        loading={pending}
        onCancel={() => setAsking(false)}
        onConfirm={() => run(() => call(name, { user_id: userId }), finish)}
      >
        {error && <Notice tone="danger">{error}</Notice>}
      </ConfirmDialog>
    </>
  );
}
