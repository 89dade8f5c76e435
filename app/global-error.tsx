"use client";

import "./globals.css";
import type { ReactNode } from "react";
import type { ErrorScreenProps } from "@/components/shell/error-screen";
import RootError from "./error";

export default function GlobalError(props: ErrorScreenProps): ReactNode {
  return (
    <html lang="en">
      <body>
        <title>Wordgrove</title>
        <RootError {...props} />
      </body>
    </html>
  );
}
