import clsx from "clsx";
import type { ReactNode } from "react";

const PIECES = 36;
const COLORS = ["bg-sun-300", "bg-primary-400", "bg-la-500", "bg-voc-500", "bg-danger-300"];
// Stepping by this angle spreads the pieces evenly without any randomness.
const GOLDEN_ANGLE = 2.4;

function burst(holder: HTMLElement | null): void {
  if (!holder || matchMedia("(prefers-reduced-motion: reduce)").matches) return;
  for (const [index, piece] of [...holder.children].entries()) {
    const reach = 70 + (index % 6) * 20;
    const x = Math.cos(index * GOLDEN_ANGLE) * reach;
    const y = Math.sin(index * GOLDEN_ANGLE) * reach * 0.6;
    piece.animate(
      [
        { opacity: 1, translate: "0 0", easing: "ease-out" },
        { opacity: 1, translate: `${x}px ${y - 30}px`, offset: 0.3, easing: "ease-in" },
        { opacity: 0, translate: `${x}px ${y + 130}px`, rotate: `${x * 5}deg` },
      ],
      1400 + (index % 4) * 200,
    );
  }
}

/** One burst, from the middle of its positioned parent. */
export function Confetti(): ReactNode {
  return (
    <span ref={burst} aria-hidden className="pointer-events-none absolute top-1/2 left-1/2">
      {Array.from({ length: PIECES }, (_, index) => (
        <span
          key={index}
          className={clsx("absolute h-3 w-2 rounded-xs opacity-0", COLORS[index % COLORS.length])}
        />
      ))}
    </span>
  );
}
