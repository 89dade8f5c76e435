import { headers } from "next/headers";
import { notFound, redirect } from "next/navigation";
import { cache } from "react";
import type { SystemContext } from "@/lib/server/context";
import { isRefusal } from "@/lib/server/errors";
import { tryAuthenticate, type SignedInContext } from "@/lib/server/sign-in/authenticate";
import { takeOver } from "@/lib/server/sign-in/hand-over";
import { systemContext } from "@/lib/server/system-context";

/** For a public page. The layout and the page share one reading of the clock. */
export const publicPageContext = cache(async (): Promise<SystemContext> => {
  return systemContext(await headers());
});

/** Null when nobody is signed in. The middleware, a layout and its page share one check. */
export const optionalPageContext = cache(async (): Promise<SignedInContext | null> => {
  const request = await headers();
  return takeOver(request) ?? tryAuthenticate(await publicPageContext(), request);
});

export async function pageContext(): Promise<SignedInContext> {
  return (await optionalPageContext()) ?? redirect("/login");
}

/** Awaits a use case, and turns its refusal into the page that says so. */
export async function orRefuse<T>(work: Promise<T> | (() => T | Promise<T>)): Promise<T> {
  try {
    return await (typeof work === "function" ? work() : work);
  } catch (error) {
    if (!isRefusal(error)) throw error;
    if (error.status === 401) redirect("/login");
    if (error.status === 403) redirect("/unAuth");
    // To a reader, an address with a bad parameter is a page that does not exist.
    if (error.status === 400 || error.status === 404) notFound();
    throw error;
  }
}
