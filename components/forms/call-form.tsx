"use client";

// A server component cannot hand `SaveForm` a function, so through these it names a call instead.

import { type ReactNode, useState } from "react";
import { Button } from "@/components/ui/button";
import { call, type CallName, type CallParams } from "@/lib/client/call";
import { FormDialog } from "./form-dialog";
import type { SignIn } from "./new-sign-in";
import { readForm } from "./read-form";
import { SaveForm, type SaveFormProps } from "./save-form";

interface CallFormProps<Name extends CallName> extends Omit<SaveFormProps, "save" | "onClose"> {
  call: Name;
  /** Sent along with the fields, which are named as the call's params. */
  params?: Partial<CallParams<Name>>;
  /** Shown as a toast afterwards. */
  done?: string;
}

function saveByCall<Name extends CallName>(props: CallFormProps<Name>): SaveFormProps["save"] {
  return async (_fields, form) => {
    const params = { ...props.params, ...readForm(form) } as CallParams<Name>;
    const reply = (await call(props.call, params)) as SignIn | { next_page?: string };
    if ("password" in reply) return reply;
    if (!reply.next_page) return props.done ?? "Saved.";
    // A full load, as the page or the caller's own account may be gone. The form stays busy till then.
    window.location.assign(reply.next_page);
    return new Promise(() => {});
  };
}

export function CallForm<Name extends CallName>(props: CallFormProps<Name>): ReactNode {
  return <SaveForm {...props} save={saveByCall(props)} />;
}

interface FormButtonProps<Name extends CallName> extends CallFormProps<Name> {
  label: string;
  /** Tells apart the same button in each row of a list. */
  about?: string;
  variant?: "primary" | "secondary" | "ghost";
  title?: string;
  description?: string;
}

/** Opens its fields in a `FormDialog`. */
export function FormButton<Name extends CallName>(props: FormButtonProps<Name>): ReactNode {
  const { label, about, variant = about ? "ghost" : "secondary", children } = props;
  const [open, setOpen] = useState(false);
  const heading = about ? `${label} ${about}` : label;
  return (
    <>
      <Button size="sm" variant={variant} onClick={() => setOpen(true)}>
        {label}
        {about && <span className="sr-only"> {about}</span>}
      </Button>
      {open && (
        <FormDialog
          title={children ? heading : `${heading}?`}
          submitLabel={children ? "Save" : label}
          {...props}
          save={saveByCall(props)}
          onClose={() => setOpen(false)}
        />
      )}
    </>
  );
}
