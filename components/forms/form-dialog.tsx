"use client";

import { useRouter } from "next/navigation";
import { useId, type ReactNode } from "react";
import { Button } from "@/components/ui/button";
import { Dialog } from "@/components/ui/dialog";
import { Notice } from "@/components/ui/notice";
import { toast } from "@/components/ui/toast";
import { type FormFields, useForm } from "@/lib/client/use-form";

interface FormDialogProps {
  title: string;
  description?: ReactNode;
  submitLabel?: string;
  danger?: boolean;
  onClose: () => void;
  /** Resolves to the words that confirm it. */
  save: (fields: FormFields) => Promise<string>;
  /** Where to go afterwards, if not to the same page. */
  next?: () => string | undefined;
  children?: ReactNode;
}

/** Saves, says so, and brings the page up to date. After an error, what was typed is still there. */
export function FormDialog(props: FormDialogProps): ReactNode {
  const { title, description, submitLabel = "Save", danger, onClose, save, next, children } = props;
  const router = useRouter();
  const formId = useId();
  const { formProps, submitProps, error } = useForm(async (fields) => {
    toast(await save(fields));
    const href = next?.();
    if (href) router.push(href);
    else router.refresh();
    onClose();
  });
  return (
    <Dialog
      open
      size={children ? "md" : "sm"}
      {...{ title, description, onClose }}
      actions={
        <>
          <Button variant="secondary" onClick={onClose}>
            Cancel
          </Button>
          <Button {...submitProps} form={formId} variant={danger ? "danger" : "primary"}>
            {submitLabel}
          </Button>
        </>
      }
    >
      <form {...formProps} id={formId} className="grid grid-cols-1 gap-4">
        {children}
        {error && <Notice tone="danger">{error}</Notice>}
      </form>
    </Dialog>
  );
}

export function FieldRow({ children }: { children: ReactNode }): ReactNode {
  return <div className="grid grid-cols-1 gap-4 sm:grid-cols-2">{children}</div>;
}
