"use client";

import { useState, type ReactNode } from "react";
import { Button } from "@/components/ui/button";
import { Input } from "@/components/ui/field";
import { Notice } from "@/components/ui/notice";
import { call } from "@/lib/client/call";
import { useForm } from "@/lib/client/use-form";
import { NewPasswordFields, readNewPassword } from "./new-password-fields";

export function RequestResetForm(): ReactNode {
  const [sent, setSent] = useState(false);
  const { formProps, submitProps, error } = useForm(async ({ account = "" }) => {
    await call("/userauth:requestPasswordReset", { account });
    setSent(true);
  });
  if (sent) {
    return (
      <Notice tone="success" title="Check your e-mail">
        If that is a staff account with an e-mail address, a link is on its way. If none comes, try
        again in five minutes or ask your administrator.
      </Notice>
    );
  }
  return (
    <form {...formProps} className="grid gap-4">
      <Input
        label="Username or e-mail address"
        name="account"
        required
        autoComplete="username"
        autoCapitalize="none"
        error={error}
      />
      <Button {...submitProps}>Send me a link</Button>
    </form>
  );
}

export function ChooseNewPasswordForm({ token }: { token: string }): ReactNode {
  const { formProps, submitProps, error } = useForm(async (fields) => {
    await call("/userauth:resetPassword", { token, new_password: readNewPassword(fields) });
    window.location.replace("/login?reason=reset");
  });
  return (
    <form {...formProps} className="grid gap-4">
      <NewPasswordFields />
      {error && <Notice tone="danger">{error}</Notice>}
      <Button {...submitProps}>Save password</Button>
    </form>
  );
}
