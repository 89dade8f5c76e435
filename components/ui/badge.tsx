import clsx from "clsx";
import type { ComponentProps, ReactNode } from "react";

const TONES = {
  neutral: "bg-sunken text-neutral-700",
  success: "bg-primary-100 text-primary-800",
  accent: "bg-accent-100 text-accent-800",
  warning: "bg-sun-100 text-sun-800",
  danger: "bg-danger-100 text-danger-800",
};

export type BadgeTone = keyof typeof TONES;

export function Badge({
  tone = "neutral",
  className,
  ...props
}: ComponentProps<"span"> & { tone?: BadgeTone }): ReactNode {
  return (
    <span
      {...props}
      className={clsx(
        "inline-flex items-center gap-1 rounded-full px-2.5 py-1 text-[0.8125rem] leading-tight font-medium whitespace-nowrap [&_svg]:size-3.5",
        TONES[tone],
        className,
      )}
    />
  );
}
