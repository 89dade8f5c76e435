"use client";

import { usePathname } from "next/navigation";
import { useEffect, useRef } from "react";

/** Next scrolls only far enough to show the new page's content, which can hide the header. */
export function ScrollToTop(): null {
  const pathname = usePathname();
  const previous = useRef(pathname);
  useEffect(() => {
    if (previous.current !== pathname) window.scrollTo(0, 0);
    previous.current = pathname;
  }, [pathname]);
  return null;
}
