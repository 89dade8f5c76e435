import clsx from "clsx";
import type { ComponentProps, ReactNode } from "react";
import { PageLink, type PageLinkProps } from "./page-link";
import { SpinnerIcon } from "./spinner";

// The thick lower border is the key's edge, which flattens when it is pressed.
const RAISED = "border-b-4 active:translate-y-px active:border-b-2";

const VARIANTS = {
  primary: `${RAISED} border-primary-800 bg-primary-600 text-white hover:bg-primary-700`,
  accent: `${RAISED} border-accent-800 bg-accent-600 text-white hover:bg-accent-700`,
  sun: `${RAISED} border-sun-500 bg-sun-300 text-ink hover:bg-sun-400`,
  danger: `${RAISED} border-danger-800 bg-danger-600 text-white hover:bg-danger-700`,
  secondary: `${RAISED} border-2 border-neutral-300 bg-surface text-ink hover:bg-canvas`,
  soft: "bg-accent-100 text-accent-800 hover:bg-accent-200",
  ghost: "text-neutral-700 hover:bg-ink/6 hover:text-ink",
};

const SIZES = {
  sm: "min-h-11 gap-1.5 px-3.5 text-sm [&_svg]:size-4",
  md: "min-h-12 gap-2 px-5 text-base [&_svg]:size-5",
  lg: "min-h-14 gap-2.5 px-7 text-lg [&_svg]:size-6",
};

const BASE =
  "inline-flex items-center justify-center rounded-control text-center leading-tight font-medium transition-colors select-none print:hidden [&_svg]:shrink-0 " +
  "disabled:cursor-not-allowed disabled:border-neutral-200 disabled:bg-neutral-100 disabled:text-neutral-500";

export interface ButtonLook {
  variant?: keyof typeof VARIANTS;
  size?: keyof typeof SIZES;
  className?: string;
}

/** For an element that must look like a button and cannot be one, such as a download link. */
export function buttonClass({ variant = "primary", size = "md", className }: ButtonLook): string {
  return clsx(BASE, VARIANTS[variant], SIZES[size], className);
}

interface ButtonProps extends ButtonLook, ComponentProps<"button"> {
  /** Shows a spinner and ignores presses, but keeps the keyboard focus, which `disabled` loses. */
  loading?: boolean;
}

export function Button({
  variant,
  size,
  className,
  loading = false,
  type = "button",
  onClick,
  children,
  ...props
}: ButtonProps): ReactNode {
  return (
    <button
      {...props}
      type={type}
      onClick={loading ? (event) => event.preventDefault() : onClick}
      aria-busy={loading || undefined}
      aria-disabled={loading || props["aria-disabled"]}
      className={buttonClass({
        variant,
        size,
        className: clsx(loading && "cursor-wait", className),
      })}
    >
      {loading && <SpinnerIcon />}
      {children}
    </button>
  );
}

export function ButtonLink({
  variant,
  size,
  className,
  ...props
}: ButtonLook & PageLinkProps): ReactNode {
  return <PageLink {...props} className={buttonClass({ variant, size, className })} />;
}

interface IconButtonProps extends Omit<ButtonLook, "size">, ComponentProps<"button"> {
  /** What it does, for screen readers and as a tooltip. */
  label: string;
}

export function iconButtonClass({
  variant = "ghost",
  className,
}: Omit<ButtonLook, "size">): string {
  return clsx(BASE, VARIANTS[variant], "size-11 shrink-0 [&_svg]:size-5", className);
}

export function IconButton({ label, variant, className, ...props }: IconButtonProps): ReactNode {
  return (
    <button
      type="button"
      aria-label={label}
      title={label}
      {...props}
      className={iconButtonClass({ variant, className })}
    />
  );
}
