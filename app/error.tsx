"use client";

import type { ReactNode } from "react";
import { ErrorScreen, type ErrorScreenProps } from "@/components/shell/error-screen";

export default function RootError(props: ErrorScreenProps): ReactNode {
  return (
    <main className="grid min-h-dvh place-items-center">
      <ErrorScreen {...props} />
    </main>
  );
}
