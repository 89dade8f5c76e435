import type { ReactNode } from "react";
import { optionalPageContext } from "@/app/_server/page-context";
import { PageServices } from "@/app/_server/page-services";
import { ageLook } from "@/components/shell/age-look";
import { SiteHeader } from "@/components/shell/site-header";
import { settings } from "@/lib/server/settings";

export default async function SiteLayout({
  children,
}: {
  children: ReactNode;
}): Promise<ReactNode> {
  const ctx = await optionalPageContext();
  return (
    <div {...ageLook(ctx?.actor)} className="flex min-h-dvh flex-col">
      <SiteHeader actor={ctx?.actor ?? null} region={settings().region} />
      <main
        id="content"
        tabIndex={-1}
        className="page-width flex flex-1 flex-col pt-6 pb-10 outline-none sm:pt-8 print:py-0"
      >
        {children}
      </main>
      <PageServices />
    </div>
  );
}
