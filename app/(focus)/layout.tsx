import type { ReactNode } from "react";
import { PageServices } from "@/app/_server/page-services";

/** For practice and tests, which draw their own header and have no menu to wander off by. */
export default function FocusLayout({ children }: { children: ReactNode }): ReactNode {
  return (
    <>
      {children}
      <PageServices />
    </>
  );
}
