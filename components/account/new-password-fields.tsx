import type { ReactNode } from "react";
import { PasswordInput } from "@/components/ui/password-input";
import type { FormFields } from "@/lib/client/use-form";
import { MAX_PASSWORD_LENGTH, MIN_PASSWORD_LENGTH } from "@/lib/domain/access/sign-in-limits";

export function NewPasswordFields(): ReactNode {
  return (
    <>
      <PasswordInput
        label="New password"
        name="newPassword"
        hint={`At least ${MIN_PASSWORD_LENGTH} characters. A few words together work well.`}
        required
        maxLength={MAX_PASSWORD_LENGTH}
        autoComplete="new-password"
      />
      <PasswordInput
        label="New password again"
        name="repeatedPassword"
        required
        autoComplete="new-password"
      />
    </>
  );
}

/** Throws a message for the form to show when the two fields do not hold a usable password. */
export function readNewPassword({ newPassword = "", repeatedPassword }: FormFields): string {
  if (newPassword.length < MIN_PASSWORD_LENGTH) {
    throw new Error(`Your new password needs at least ${MIN_PASSWORD_LENGTH} characters.`);
  }
  if (newPassword !== repeatedPassword) throw new Error("The two new passwords are not the same.");
  return newPassword;
}
