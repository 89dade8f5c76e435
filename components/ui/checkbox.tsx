import clsx from "clsx";
import { useId, type ComponentProps, type ReactNode } from "react";
import type { FieldProps } from "./field";

type ChoiceProps = FieldProps & Omit<ComponentProps<"input">, "type">;

const BOX = "size-6 accent-primary-600";
const TRACK =
  "relative h-7 w-12 appearance-none rounded-full bg-neutral-500 transition-colors before:absolute before:top-1 before:left-1 before:size-5 before:rounded-full before:bg-white before:transition-transform checked:bg-primary-600 checked:before:translate-x-5 forced-colors:appearance-auto";

function Choice({
  label,
  hideLabel,
  hint,
  error,
  className,
  look,
  ...props
}: ChoiceProps & { type: "checkbox" | "radio"; look: string }): ReactNode {
  const noteId = useId();
  const note = error || hint;
  return (
    <div className={className}>
      <label className="flex min-h-11 w-fit min-w-11 cursor-pointer items-center gap-3 has-disabled:cursor-not-allowed has-disabled:text-muted">
        <input
          {...props}
          aria-describedby={note ? noteId : undefined}
          aria-invalid={error ? true : undefined}
          className={clsx("shrink-0 cursor-[inherit] disabled:opacity-50", look)}
        />
        <span className={clsx(hideLabel && "sr-only")}>{label}</span>
      </label>
      {note && (
        <p
          id={noteId}
          role={error ? "alert" : undefined}
          className={clsx("text-sm", error ? "font-medium text-danger-700" : "text-muted")}
        >
          {note}
        </p>
      )}
    </div>
  );
}

export function Checkbox(props: ChoiceProps): ReactNode {
  return <Choice {...props} type="checkbox" look={BOX} />;
}

export function Radio(props: ChoiceProps): ReactNode {
  return <Choice {...props} type="radio" look={BOX} />;
}

/** For a setting that takes effect at once; a form that is saved later uses `Checkbox`. */
export function Switch(props: ChoiceProps): ReactNode {
  return <Choice {...props} type="checkbox" role="switch" look={TRACK} />;
}
