"use client";

import * as Radix from "@radix-ui/react-dialog";
import clsx from "clsx";
import { X } from "lucide-react";
import { useRef, type ReactNode } from "react";
import { Button, IconButton } from "./button";

const WIDTHS = { sm: "max-w-md", md: "max-w-xl", lg: "max-w-3xl", xl: "max-w-5xl" };

export interface DialogProps {
  open: boolean;
  /** Left out, the dialog has no close button and ignores Escape: one of its actions must be chosen. */
  onClose?: () => void;
  title: ReactNode;
  description?: ReactNode;
  /** A picture above the title, which also centers the text. */
  art?: ReactNode;
  /** Buttons, the main one last. An element marked `data-autofocus` takes the focus. */
  actions?: ReactNode;
  size?: keyof typeof WIDTHS;
  className?: string;
  children?: ReactNode;
}

export function Dialog({
  open,
  onClose,
  title,
  description,
  art,
  actions,
  size = "sm",
  className,
  children,
}: DialogProps): ReactNode {
  const panel = useRef<HTMLDivElement>(null);
  // Radix returns the focus only to a trigger of its own, and these dialogs are opened by state.
  const opener = useRef<Element>(null);

  function takeFocus(event: Event): void {
    opener.current = document.activeElement;
    const preferred = panel.current?.querySelector<HTMLElement>("[data-autofocus]");
    if (!preferred) return;
    event.preventDefault();
    preferred.focus();
  }

  function returnFocus(event: Event): void {
    event.preventDefault();
    if (opener.current instanceof HTMLElement) opener.current.focus();
  }

  return (
    <Radix.Root open={open} onOpenChange={(next) => !next && onClose?.()}>
      <Radix.Portal>
        <Radix.Overlay className="fixed inset-0 z-40 grid animate-fade grid-cols-1 place-items-center overflow-y-auto bg-ink/55 p-4">
          <Radix.Content
            ref={panel}
            onOpenAutoFocus={takeFocus}
            onCloseAutoFocus={returnFocus}
            {...(description ? {} : { "aria-describedby": undefined })}
            className={clsx(
              "relative w-full animate-rise rounded-card bg-surface p-6 shadow-float outline-none sm:p-8",
              WIDTHS[size],
              className,
            )}
          >
            {art && <div className="mb-3 flex justify-center">{art}</div>}
            <div className={clsx(art ? "text-center" : onClose && "pr-8")}>
              <Radix.Title className="text-xl sm:text-2xl">{title}</Radix.Title>
              {description && (
                <Radix.Description className="mt-2 text-muted">{description}</Radix.Description>
              )}
            </div>
            {children && <div className="mt-5">{children}</div>}
            {actions && <DialogActions centered={Boolean(art)}>{actions}</DialogActions>}
            {onClose && (
              <IconButton label="Close" onClick={onClose} className="absolute top-3 right-3">
                <X />
              </IconButton>
            )}
          </Radix.Content>
        </Radix.Overlay>
      </Radix.Portal>
    </Radix.Root>
  );
}

export function DialogActions(props: { centered?: boolean; children: ReactNode }): ReactNode {
  return (
    <div
      className={clsx(
        "mt-6 flex flex-wrap gap-3 *:min-w-28 first:mt-0 max-sm:*:grow",
        props.centered ? "justify-center" : "justify-end",
      )}
    >
      {props.children}
    </div>
  );
}

interface ConfirmDialogProps extends Omit<DialogProps, "actions" | "onClose"> {
  onConfirm: () => void;
  onCancel: () => void;
  confirmLabel?: string;
  cancelLabel?: string;
  /** A red button, with the focus on the safe one. */
  danger?: boolean;
  loading?: boolean;
}

export function ConfirmDialog({
  onConfirm,
  onCancel,
  confirmLabel = "Yes",
  cancelLabel = "No",
  danger = false,
  loading,
  ...props
}: ConfirmDialogProps): ReactNode {
  return (
    <Dialog
      {...props}
      onClose={onCancel}
      actions={
        <>
          <Button variant="secondary" onClick={onCancel} data-autofocus={danger || undefined}>
            {cancelLabel}
          </Button>
          <Button
            variant={danger ? "danger" : "primary"}
            onClick={onConfirm}
            loading={loading}
            data-autofocus={!danger || undefined}
          >
            {confirmLabel}
          </Button>
        </>
      }
    />
  );
}
