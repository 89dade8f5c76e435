"use client";

import { type ReactNode, useState } from "react";
import { Button } from "@/components/ui/button";
import { Dialog } from "@/components/ui/dialog";
import type { CallName } from "@/lib/client/call";
import { CallForm, type CallFormProps } from "./call-form";

interface CallDialogProps<Name extends CallName> extends Omit<CallFormProps<Name>, "onClose"> {
  /** The button's text. */
  label: string;
  /** Tells apart the same button in each row of a list. */
  about?: string;
  variant?: "primary" | "secondary" | "ghost";
  title?: string;
  description?: string;
}

/** A button that opens a `CallForm` in a dialog. With no fields, it asks for confirmation. */
export function CallDialog<Name extends CallName>(props: CallDialogProps<Name>): ReactNode {
  const {
    label,
    about,
    variant = about ? "ghost" : "secondary",
    title,
    description,
    ...form
  } = props;
  const [open, setOpen] = useState(false);
  const close = (): void => setOpen(false);
  return (
    <>
      <Button size="sm" variant={variant} onClick={() => setOpen(true)}>
        {label}
        {about && <span className="sr-only"> {about}</span>}
      </Button>
      <Dialog
        open={open}
        onClose={close}
        title={title ?? (about ? `${label}: ${about}` : label)}
        description={description}
        size={form.children ? "md" : "sm"}
      >
        <CallForm submitLabel={form.children ? "Save" : label} {...form} onClose={close} />
      </Dialog>
    </>
  );
}
