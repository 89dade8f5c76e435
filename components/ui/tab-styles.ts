export const TAB_LIST =
  "flex w-fit max-w-full flex-wrap gap-1 rounded-[1.125rem] bg-neutral-200/60 p-1 print:hidden";

export const TAB =
  "inline-flex min-h-11 min-w-11 items-center justify-center gap-2 rounded-control px-3.5 font-medium max-sm:px-2.5 max-sm:text-sm text-neutral-700 transition-colors hover:text-ink disabled:cursor-not-allowed disabled:opacity-50 [&_svg]:size-5 " +
  "aria-selected:bg-accent-600 aria-selected:text-white aria-[current]:bg-accent-600 aria-[current]:text-white";
