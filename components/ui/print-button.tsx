"use client";

import { Printer } from "lucide-react";
import type { ReactNode } from "react";
import { Button, type ButtonLook } from "./button";

type PrintButtonProps = ButtonLook & { children?: ReactNode };

export function PrintButton({ children = "Print", ...look }: PrintButtonProps): ReactNode {
  return (
    <Button variant="secondary" {...look} onClick={() => window.print()}>
      <Printer /> {children}
    </Button>
  );
}
