import clsx from "clsx";
import { Award, Compass, Leaf, type LucideIcon, Pause, TriangleAlert } from "lucide-react";
import type { ReactNode } from "react";
import { Drawing } from "./drawing";

export type Mood = "happy" | "cheer" | "think" | "oops" | "sleep";

interface MascotProps {
  mood?: Mood;
  className?: string;
}

const EMBLEMS: Record<Mood, LucideIcon> = {
  happy: Leaf,
  cheer: Award,
  think: Compass,
  oops: TriangleAlert,
  sleep: Pause,
};

/**
 * Fern the fox, or a plain emblem for those too old for her. Either is decoration, so whatever it
 * conveys must also be in words.
 */
export function Mascot({ mood = "happy", className = "size-32" }: MascotProps): ReactNode {
  const Emblem = EMBLEMS[mood];
  return (
    <svg viewBox="0 0 160 160" aria-hidden className={clsx("shrink-0", className)}>
      <g className="hidden teen:inline">
        <circle cx="80" cy="80" r="62" className="fill-primary-100" />
        <Emblem x="46" y="46" size={68} strokeWidth={1.6} className="text-primary-700" />
      </g>
      <Drawing name={`fox-${mood}`} className="teen:hidden" />
    </svg>
  );
}
