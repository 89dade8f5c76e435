"use client";

import clsx from "clsx";
import { Eye, EyeOff } from "lucide-react";
import { useState, type ComponentProps, type ReactNode } from "react";
import { IconButton } from "./button";
import { CONTROL, Field, type FieldProps } from "./field";

type PasswordInputProps = FieldProps & Omit<ComponentProps<"input">, "id" | "type">;

export function PasswordInput({
  label,
  hideLabel,
  hint,
  error,
  className,
  ...props
}: PasswordInputProps): ReactNode {
  const [shown, setShown] = useState(false);
  return (
    <Field {...{ label, hideLabel, hint, error, className }}>
      {(control) => (
        <div className="relative">
          <input
            {...control}
            {...props}
            type={shown ? "text" : "password"}
            autoCapitalize="none"
            autoCorrect="off"
            spellCheck={false}
            className={clsx(CONTROL, "pr-12", shown && "font-reader")}
          />
          <IconButton
            label={shown ? "Hide what I type" : "Show what I type"}
            onClick={() => setShown(!shown)}
            className="absolute top-0.5 right-0.5"
          >
            {shown ? <EyeOff /> : <Eye />}
          </IconButton>
        </div>
      )}
    </Field>
  );
}
