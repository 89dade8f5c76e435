"use client";

import clsx from "clsx";
import { useRouter } from "next/navigation";
import { type ReactNode, useRef, useState } from "react";
import { Button } from "@/components/ui/button";
import { Notice } from "@/components/ui/notice";
import { toast } from "@/components/ui/toast";
import { call, type CallName, type CallParams } from "@/lib/client/call";
import { useForm } from "@/lib/client/use-form";
import { readForm } from "./read-form";

export interface CallFormProps<Name extends CallName> {
  call: Name;
  /** Sent along with the fields, which are named as the call's params. */
  params?: Partial<CallParams<Name>>;
  submitLabel?: string;
  danger?: boolean;
  /** Shown as a toast afterwards. */
  done?: string;
  onClose?: () => void;
  children?: ReactNode;
}

/** A reply may hand over a new sign-in, which is shown once, or name the page to go to. */
interface Reply {
  username?: string;
  password?: string;
  next_page?: string;
}

/** A form that makes one call and refreshes the page, so that a server component can lay it out. */
export function CallForm<Name extends CallName>(props: CallFormProps<Name>): ReactNode {
  const { submitLabel = "Save", danger, done = "Saved.", onClose, children } = props;
  const router = useRouter();
  const form = useRef<HTMLFormElement>(null);
  const [signIn, setSignIn] = useState<Reply | null>(null);
  const { formProps, submitProps, error } = useForm(async () => {
    const params = { ...props.params, ...(form.current && readForm(form.current)) };
    const reply = (await call(props.call, params as CallParams<Name>)) as Reply;
    if (reply.next_page) return window.location.assign(reply.next_page);
    router.refresh();
    if (reply.password) return setSignIn(reply);
    toast(done);
    onClose?.();
  });

  if (signIn) return <NewSignIn {...signIn} onClose={onClose} />;
  return (
    <form ref={form} {...formProps} className="@container space-y-4">
      {children && <div className="grid grid-cols-1 gap-4 @md:grid-cols-2">{children}</div>}
      {error && <Notice tone="danger">{error}</Notice>}
      <div className={clsx("flex flex-wrap gap-3", onClose && "justify-end")}>
        {onClose && (
          <Button variant="secondary" size="sm" onClick={onClose}>
            Cancel
          </Button>
        )}
        <Button {...submitProps} size="sm" variant={danger ? "danger" : "primary"}>
          {submitLabel}
        </Button>
      </div>
    </form>
  );
}

function NewSignIn({ username, password, onClose }: Reply & { onClose?: () => void }): ReactNode {
  return (
    <div className="space-y-4">
      <Notice tone="success">Write this down now. The password is not shown again.</Notice>
      <dl className="grid grid-cols-[auto_1fr] items-baseline gap-x-5 gap-y-2">
        {Object.entries({ Username: username, Password: password }).map(([name, value]) => (
          <div key={name} className="contents">
            <dt className="text-muted">{name}</dt>
            <dd className="font-reader text-xl font-bold wrap-anywhere select-all">{value}</dd>
          </div>
        ))}
      </dl>
      <Button size="sm" autoFocus onClick={onClose} className="ml-auto flex">
        Done
      </Button>
    </div>
  );
}
