import clsx from "clsx";
import { ChevronDown, CircleAlert } from "lucide-react";
import { useId, type ComponentProps, type ReactNode } from "react";

export const CONTROL =
  "min-h-12 w-full rounded-control border border-line-strong bg-surface px-4 text-base text-ink placeholder:text-muted focus-visible:outline-offset-0 focus-visible:outline-primary-600 disabled:bg-sunken disabled:text-muted aria-invalid:border-2 aria-invalid:border-danger-600";

export interface FieldProps {
  label: ReactNode;
  hideLabel?: boolean;
  hint?: ReactNode;
  error?: string | null;
  /** Styles the wrapper, not the control. */
  className?: string;
}

interface ControlProps {
  id: string;
  "aria-describedby": string | undefined;
  "aria-invalid": true | undefined;
}

/** Ties a label, a hint and an error to whatever control its child draws. */
export function Field({
  label,
  hideLabel,
  hint,
  error,
  className,
  children,
}: FieldProps & { children: (control: ControlProps) => ReactNode }): ReactNode {
  const id = useId();
  const describedBy = clsx(hint && `${id}-hint`, error && `${id}-error`) || undefined;
  return (
    <div className={className}>
      <label htmlFor={id} className={hideLabel ? "sr-only" : "mb-1.5 block font-medium"}>
        {label}
      </label>
      {children({ id, "aria-describedby": describedBy, "aria-invalid": error ? true : undefined })}
      {hint && (
        <p id={`${id}-hint`} className="mt-1.5 text-sm text-muted">
          {hint}
        </p>
      )}
      {error && (
        <p
          id={`${id}-error`}
          role="alert"
          className="mt-1.5 flex gap-1.5 text-sm font-medium text-danger-700"
        >
          <CircleAlert className="mt-0.5 size-4 shrink-0" />
          {error}
        </p>
      )}
    </div>
  );
}

type Labelled<Tag extends "input" | "select" | "textarea"> = FieldProps &
  Omit<ComponentProps<Tag>, "id">;

export function Input({
  label,
  hideLabel,
  hint,
  error,
  className,
  ...props
}: Labelled<"input">): ReactNode {
  return (
    <Field {...{ label, hideLabel, hint, error, className }}>
      {(control) => <input {...control} {...props} className={CONTROL} />}
    </Field>
  );
}

export function Textarea({
  label,
  hideLabel,
  hint,
  error,
  className,
  ...props
}: Labelled<"textarea">): ReactNode {
  return (
    <Field {...{ label, hideLabel, hint, error, className }}>
      {(control) => (
        <textarea rows={4} {...control} {...props} className={clsx(CONTROL, "block py-3")} />
      )}
    </Field>
  );
}

export function Select({
  label,
  hideLabel,
  hint,
  error,
  className,
  ...props
}: Labelled<"select">): ReactNode {
  return (
    <Field {...{ label, hideLabel, hint, error, className }}>
      {(control) => (
        <div className="relative">
          <select
            {...control}
            {...props}
            className={clsx(CONTROL, "appearance-none truncate pr-11")}
          />
          <ChevronDown className="pointer-events-none absolute top-3.5 right-3.5 size-5 text-muted" />
        </div>
      )}
    </Field>
  );
}
