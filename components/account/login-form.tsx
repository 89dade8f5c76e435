"use client";

import type { ReactNode } from "react";
import { Button } from "@/components/ui/button";
import { Input } from "@/components/ui/field";
import { Notice } from "@/components/ui/notice";
import { PasswordInput } from "@/components/ui/password-input";
import { call, FALLBACK_ERROR } from "@/lib/client/call";
import { useForm } from "@/lib/client/use-form";
import { useArrival } from "./use-arrival";

export function LoginForm({ notice }: { notice?: string }): ReactNode {
  const { arrive, arrived, reminder } = useArrival();
  const { formProps, submitProps, error } = useForm(async ({ username = "", password = "" }) => {
    if (!username.trim() || !password) throw new Error("Username and Password are required fields");
    const { data } = await call("/userauth:login", { username, password });
    if (!data?.token) throw new Error(FALLBACK_ERROR);
    arrive(data);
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
          loading={submitProps.loading || arrived}
          size="lg"
          className="mt-1"
        >
          Login
        </Button>
      </form>
      {reminder}
    </>
  );
}
