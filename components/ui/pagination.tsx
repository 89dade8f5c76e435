import clsx from "clsx";
import { ChevronLeft, ChevronRight } from "lucide-react";
import type { ReactNode } from "react";
import { Button, ButtonLink } from "./button";

interface PaginationProps {
  /** Counts from 1. */
  page: number;
  pageCount: number;
  hrefFor: (page: number) => string;
  className?: string;
}

export function Pagination({ page, pageCount, hrefFor, className }: PaginationProps): ReactNode {
  if (pageCount <= 1) return null;

  const step = (target: number, label: ReactNode): ReactNode =>
    target < 1 || target > pageCount ? (
      <Button variant="secondary" size="sm" disabled>
        {label}
      </Button>
    ) : (
      <ButtonLink variant="secondary" size="sm" href={hrefFor(target)}>
        {label}
      </ButtonLink>
    );

  return (
    <nav aria-label="Pages" className={clsx("flex items-center justify-center gap-4", className)}>
      {step(
        page - 1,
        <>
          <ChevronLeft /> Previous
        </>,
      )}
      <span className="text-sm text-muted tabular-nums">
        Page {page} of {pageCount}
      </span>
      {step(
        page + 1,
        <>
          Next <ChevronRight />
        </>,
      )}
    </nav>
  );
}
