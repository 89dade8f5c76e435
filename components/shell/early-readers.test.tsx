import type { ReactNode } from "react";
import { renderToStaticMarkup } from "react-dom/server";
import { expect, test, vi } from "vitest";
import ExpiryDialog from "@/components/account/expiry-dialog";
import IdleDialog from "./idle-dialog";

// The real one opens in a portal, which needs a browser.
vi.mock("@/components/ui/dialog", () => ({
  Dialog: ({ children }: { children: ReactNode }) => children,
}));

test.each([
  [0, true],
  [2, true],
  [3, false],
  [null, false],
])("for grade %s, whether the idle and expiry dialogs speak is %s", (schoolGrade, speaks) => {
  const dialogs = [
    <IdleDialog key="idle" msLeft={60_000} schoolGrade={schoolGrade} onContinue={vi.fn()} />,
    <ExpiryDialog
      key="expiry"
      lastDay="2026-10-16"
      schoolGrade={schoolGrade}
      leaving={false}
      onClose={vi.fn()}
    />,
  ];
  for (const dialog of dialogs) {
    expect(renderToStaticMarkup(dialog).includes("Read this aloud")).toBe(speaks);
  }
});
