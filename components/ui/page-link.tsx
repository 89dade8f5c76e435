import Link from "next/link";
import type { ComponentProps, ReactNode } from "react";
import { LinkProgress } from "./link-progress";

export type PageLinkProps = ComponentProps<typeof Link>;

/** Every page is made on request, so prefetching would cost the server a request a link and gain nothing. */
export function PageLink({ children, ...props }: PageLinkProps): ReactNode {
  return (
    <Link prefetch={false} {...props}>
      {children}
      <LinkProgress />
    </Link>
  );
}
