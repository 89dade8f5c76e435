import clsx from "clsx";
import { useRouter } from "next/navigation";
import { type ReactNode, useState } from "react";
import { Button } from "@/components/ui/button";
import { DialogActions } from "@/components/ui/dialog";
import { Notice } from "@/components/ui/notice";
import { toast } from "@/components/ui/toast";
import { type FormFields, useForm } from "@/lib/client/use-form";
import { NewSignIn, type SignIn } from "./new-sign-in";

/** The words that confirm it, perhaps with the page to go to, or a sign-in to show once. */
export type Saved = string | { done: string; next: string } | SignIn;

export interface SaveFormProps {
  save: (fields: FormFields, form: HTMLFormElement) => Promise<Saved>;
  submitLabel?: string;
  danger?: boolean;
  /** Given in a dialog, which closes once the form is saved. */
  onClose?: () => void;
  /** Two to a row where there is room; `col-span-full` takes a whole one. */
  children?: ReactNode;
}

/** Saves, says so, and brings the page up to date. After an error, what was typed is still there. */
export function SaveForm(props: SaveFormProps): ReactNode {
  const { save, submitLabel = "Save", danger, onClose, children } = props;
  const router = useRouter();
  const [signIn, setSignIn] = useState<SignIn>();
  const { formProps, submitProps, error } = useForm(async (fields, form) => {
    const saved = await save(fields, form);
    const outcome = typeof saved === "string" ? { done: saved } : saved;
    if ("next" in outcome) router.push(outcome.next);
    else router.refresh();
    if ("password" in outcome) return setSignIn(outcome);
    toast(outcome.done);
    onClose?.();
  });

  if (signIn) return <NewSignIn {...signIn} onClose={onClose} />;
  const submit = { ...submitProps, variant: danger ? "danger" : "primary" } as const;
  return (
    <form {...formProps} className="@container">
      {children && (
        <div className="grid grid-cols-1 gap-4 *:only:col-span-full @md:grid-cols-2">
          {children}
        </div>
      )}
      {error && (
        <Notice tone="danger" className={clsx(children && "mt-4")}>
          {error}
        </Notice>
      )}
      {onClose ? (
        <DialogActions>
          <Button variant="secondary" onClick={onClose}>
            Cancel
          </Button>
          <Button {...submit}>{submitLabel}</Button>
        </DialogActions>
      ) : (
        <Button {...submit} size="sm" className="mt-4">
          {submitLabel}
        </Button>
      )}
    </form>
  );
}
