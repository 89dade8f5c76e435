"use client";

import { useLinkStatus } from "next/link";
import type { ReactNode } from "react";

export function LoadingBar(): ReactNode {
  return (
    <span
      aria-hidden
      className="fixed inset-x-0 top-0 z-50 h-1 origin-left animate-load bg-primary-500"
    />
  );
}

/** Goes inside a link, and draws a bar across the window while that link's page loads. */
export function LinkProgress(): ReactNode {
  return useLinkStatus().pending && <LoadingBar />;
}
