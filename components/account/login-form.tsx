"use client";

import { useState, type ReactNode } from "react";
import { Button } from "@/components/ui/button";
import { Dialog } from "@/components/ui/dialog";
import { Input } from "@/components/ui/field";
import { Mascot } from "@/components/ui/mascot";
import { Notice } from "@/components/ui/notice";
import { PasswordInput } from "@/components/ui/password-input";
import { call } from "@/lib/client/call";
import { FALLBACK_ERROR, useForm } from "@/lib/client/use-form";

export function LoginForm({ notice }: { notice?: string }): ReactNode {
  const [reminder, setReminder] = useState<{ lastDay: string; next: string } | null>(null);
  const [leaving, setLeaving] = useState(false);

  // A full page load, because the header and every cached page were made for a visitor.
  function enter(href: string): void {
    setLeaving(true);
    window.location.replace(href);
  }

  const { formProps, submitProps, error } = useForm(async ({ username = "", password = "" }) => {
    if (!username.trim() || !password) throw new Error("Username and Password are required fields");
    const { data } = await call("/userauth:login", { username, password });
    if (!data?.token) throw new Error(FALLBACK_ERROR);
    if (data.expiry_reminder)
      setReminder({ lastDay: data.expiry_reminder, next: data.landing_page });
    else enter(data.landing_page);
  });

  return (
    <>
      <form {...formProps} noValidate className="grid gap-4">
        {notice && !error && <Notice>{notice}</Notice>}
        <Input
          label="Username"
          name="username"
          required
          autoComplete="username"
          autoCapitalize="none"
          autoCorrect="off"
          spellCheck={false}
          className="[&_input]:font-reader [&_input]:text-lg"
        />
        <PasswordInput label="Password" name="password" required autoComplete="current-password" />
        {error && <Notice tone="danger">{error}</Notice>}
        <Button
          {...submitProps}
          loading={submitProps.loading || leaving}
          size="lg"
          className="mt-1"
        >
          Login
        </Button>
      </form>
      {reminder && (
        <Dialog
          open
          onClose={() => enter(reminder.next)}
          art={<Mascot mood="think" />}
          title="Account Expiration Reminder"
          description={
            <>
              Your Wordgrove subscription will expire on{" "}
              <strong className="whitespace-nowrap">{reminder.lastDay}</strong>. To keep going after
              that day, ask a parent or your teacher to renew it.
            </>
          }
          actions={
            <Button onClick={() => enter(reminder.next)} loading={leaving} data-autofocus>
              OK
            </Button>
          }
        />
      )}
    </>
  );
}
