import type { ReactNode } from "react";
import { ScrollToTop } from "@/components/shell/scroll-to-top";
import { SignInGuard } from "@/components/shell/sign-in-guard";
import { Toaster } from "@/components/ui/toast";
import { idleDeadline } from "@/lib/domain/access/sign-in-limits";
import { settings } from "@/lib/server/settings";
import { optionalPageContext } from "./page-context";

// Browser tests must see what production does.
const WARNING_ENVIRONMENTS = ["production", "test"];

/** What every page needs, with or without the menu. */
export async function PageServices(): Promise<ReactNode> {
  const ctx = await optionalPageContext();
  const deadline = ctx && idleDeadline(ctx.actor.role, ctx.signIn.lastActiveAt);
  return (
    <>
      <ScrollToTop />
      <Toaster />
      {ctx && (
        <SignInGuard
          userId={ctx.actor.id}
          schoolGrade={ctx.actor.schoolGrade}
          idleMsLeft={deadline && deadline.getTime() - ctx.now.getTime()}
          warnsWhenIdle={WARNING_ENVIRONMENTS.includes(settings().appEnv)}
        />
      )}
    </>
  );
}
