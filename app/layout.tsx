import "@fontsource-variable/lexend";
import "@fontsource/andika/400.css";
import "@fontsource/andika/400-italic.css";
import "@fontsource/andika/700.css";
import "./globals.css";
import type { Metadata, Viewport } from "next";
import type { ReactNode } from "react";

// A page made at build time would lack the nonce that the content security policy asks for.
export const dynamic = "force-dynamic";

export const metadata: Metadata = {
  title: { default: "Wordgrove", template: "%s · Wordgrove" },
  description: "Language Arts and Vocabulary practice for Kindergarten to grade 12.",
};

export const viewport: Viewport = { themeColor: "#187a41" };

export default function RootLayout({ children }: { children: ReactNode }): ReactNode {
  return (
    <html lang="en">
      <body>{children}</body>
    </html>
  );
}
