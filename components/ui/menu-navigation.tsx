"use client";

import Link from "next/link";
import { useRouter } from "next/navigation";
import { createContext, use, useTransition, type ComponentProps, type ReactNode } from "react";
import { LoadingBar } from "./link-progress";

const Navigate = createContext<((href: string) => void) | null>(null);

/** A menu's link is gone as soon as it is chosen, so the wait for its page is shown from out here. */
export function MenuNavigation({ children }: { children: ReactNode }): ReactNode {
  const router = useRouter();
  const [pending, startTransition] = useTransition();
  return (
    <Navigate value={(href) => startTransition(() => router.push(href))}>
      {children}
      {pending && <LoadingBar />}
    </Navigate>
  );
}

export function MenuNavigationLink(
  props: ComponentProps<typeof Link> & { href: string },
): ReactNode {
  const navigate = use(Navigate);
  return (
    <Link
      {...props}
      prefetch={false}
      onNavigate={(event) => {
        if (!navigate) return;
        event.preventDefault();
        navigate(props.href);
      }}
    />
  );
}
