"use client";

import { Send } from "lucide-react";
import { useRouter } from "next/navigation";
import { type ReactNode, useState } from "react";
import { Button } from "@/components/ui/button";
import { Switch } from "@/components/ui/checkbox";
import { Notice } from "@/components/ui/notice";
import { toast } from "@/components/ui/toast";
import { call } from "@/lib/client/call";
import { useAction } from "@/lib/client/use-action";

export function ResendButton({ testId, canSend }: { testId: string; canSend: boolean }): ReactNode {
  const router = useRouter();
  const { pending, error, run } = useAction();

  function done(): void {
    toast("The result is on its way again.");
    router.refresh();
  }

  return (
    <>
      <Button
        variant="secondary"
        size="sm"
        loading={pending}
        disabled={!canSend}
        onClick={() => run(() => call("/testresultemail", { test_session_uuid: testId }), done)}
      >
        <Send /> Re-send
      </Button>
      {error && (
        <Notice tone="danger" className="w-full">
          {error}
        </Notice>
      )}
    </>
  );
}

export function ProgressMailSwitch({ wanted }: { wanted: boolean }): ReactNode {
  const [on, setOn] = useState(wanted);
  const { error, run } = useAction();
  return (
    <Switch
      label="Mail me after each part, too"
      checked={on}
      error={error}
      onChange={() =>
        run(
          () => call("/mailpreferences", { progress_mail: !on }),
          () => setOn(!on),
        )
      }
    />
  );
}
