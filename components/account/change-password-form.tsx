"use client";

import { useState, type ReactNode } from "react";
import { Button, ButtonLink } from "@/components/ui/button";
import { EmptyState } from "@/components/ui/empty-state";
import { Mascot } from "@/components/ui/mascot";
import { Notice } from "@/components/ui/notice";
import { PasswordInput } from "@/components/ui/password-input";
import { call } from "@/lib/client/call";
import { useForm } from "@/lib/client/use-form";
import { NewPasswordFields, readNewPassword } from "./new-password-fields";

export function ChangePasswordForm({ username }: { username: string }): ReactNode {
  const [changed, setChanged] = useState(false);
  const { formProps, submitProps, error } = useForm(async (fields) => {
    await call("/userauth:changePassword", {
      current_password: fields.currentPassword ?? "",
      new_password: readNewPassword(fields),
    });
    setChanged(true);
  });

  return (
    <>
      <div role="status">
        {changed && (
          <EmptyState
            art={<Mascot mood="cheer" />}
            title="Your password is changed"
            action={<ButtonLink href="/">Go home</ButtonLink>}
          >
            Use the new one next time you log in. Your other devices are logged out.
          </EmptyState>
        )}
      </div>
      {!changed && (
        <form {...formProps} className="grid gap-4">
          {/* Tells a password manager whose password this is. */}
          <input hidden readOnly autoComplete="username" value={username} />
          <PasswordInput
            label="Current password"
            name="currentPassword"
            required
            autoComplete="current-password"
          />
          <NewPasswordFields />
          {error && <Notice tone="danger">{error}</Notice>}
          <Button {...submitProps} className="mt-1">
            Change password
          </Button>
        </form>
      )}
    </>
  );
}
