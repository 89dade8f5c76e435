import type { ReactNode } from "react";
import { optionalPageContext } from "@/app/_server/page-context";
import { PageServices } from "@/app/_server/page-services";
import { ageLook } from "@/components/shell/age-look";

/** For practice and tests, which draw their own header and have no menu to wander off by. */
export default async function FocusLayout({
  children,
}: {
  children: ReactNode;
}): Promise<ReactNode> {
  const ctx = await optionalPageContext();
  return (
    <div {...ageLook(ctx?.actor)}>
      {children}
      <PageServices />
    </div>
  );
}
