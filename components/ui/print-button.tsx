"use client";

import { Printer } from "lucide-react";
import type { ReactNode } from "react";
import { Button } from "./button";

export function PrintButton({ children = "Print" }: { children?: ReactNode }): ReactNode {
  return (
    <Button variant="secondary" onClick={() => window.print()}>
      <Printer /> {children}
    </Button>
  );
}
