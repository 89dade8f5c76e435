import type { ComponentProps, ReactNode } from "react";
import { Input } from "@/components/ui/field";

/** For choosing a new username. */
export function UsernameInput(props: Partial<ComponentProps<typeof Input>>): ReactNode {
  return (
    <Input
      label="Username"
      name="username"
      required
      minLength={2}
      maxLength={64}
      autoCapitalize="none"
      autoComplete="off"
      {...props}
    />
  );
}
