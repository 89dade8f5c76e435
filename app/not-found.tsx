import type { Metadata } from "next";
import type { ReactNode } from "react";
import { NotFoundScreen } from "@/components/shell/not-found-screen";
import { Logo } from "@/components/ui/logo";

export const metadata: Metadata = { title: "Page not found" };

// Next sends this along with every page, so the menu and its script stay out of it.
export default function NotFound(): ReactNode {
  return (
    <main className="flex min-h-dvh flex-col items-center justify-center">
      <Logo />
      <NotFoundScreen />
    </main>
  );
}
