"use client";

import { KeyRound } from "lucide-react";
import type { ReactNode } from "react";
import { Button } from "@/components/ui/button";
import { Notice } from "@/components/ui/notice";
import { useForm } from "@/lib/client/use-form";

export function ProviderButton({ name }: { name: string }): ReactNode {
  const { formProps, submitProps, error } = useForm(async () => {
    const { signIn } = await import("next-auth/react");
    await signIn("oidc");
  });
  return (
    <form {...formProps} className="grid gap-3">
      <Button {...submitProps} variant="secondary">
        <KeyRound /> Log in with {name}
      </Button>
      {error && <Notice tone="danger">{error}</Notice>}
    </form>
  );
}
