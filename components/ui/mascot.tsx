import clsx from "clsx";
import { Award, Compass, Leaf, type LucideIcon, Pause, TriangleAlert } from "lucide-react";
import type { ReactNode } from "react";

export type Mood = "happy" | "cheer" | "think" | "oops" | "sleep";

const FUR = "#ee7f37";
const SHADE = "#d4622a";
const CREAM = "#ffebcb";
const DARK = "#43291d";

const LINE = { fill: "none", stroke: DARK, strokeWidth: 2.6, strokeLinecap: "round" } as const;

function OpenEyes({ x = 0, y = 0 }: { x?: number; y?: number }): ReactNode {
  return (
    <g transform={`translate(${x} ${y})`}>
      <ellipse cx="56" cy="66" rx="4" ry="5" fill={DARK} />
      <ellipse cx="92" cy="66" rx="4" ry="5" fill={DARK} />
      <circle cx="57.4" cy="64.2" r="1.4" fill="#fff" />
      <circle cx="93.4" cy="64.2" r="1.4" fill="#fff" />
    </g>
  );
}

const FACES: Record<Mood, ReactNode> = {
  happy: (
    <>
      <OpenEyes />
      <path d="M67 85q7 6 14 0" {...LINE} />
    </>
  ),
  cheer: (
    <>
      <path d="M51 68q5-8 10 0M87 68q5-8 10 0" {...LINE} />
      <path d="M66 84q8 2 16 0c0 11-16 11-16 0z" fill={DARK} />
      <path d="M69.5 90.5q4.5-4 9 0-4.5 3.4-9 0z" fill="#f39585" />
    </>
  ),
  think: (
    <>
      <OpenEyes x={1} y={-1} />
      <path d="M87 53q5-4 11-1M70 87q5 1 9-2" {...LINE} />
    </>
  ),
  oops: (
    <>
      <OpenEyes y={1} />
      <path d="M50 56q5 0 9-4M98 56q-5 0-9-4" {...LINE} />
      <ellipse cx="74" cy="88" rx="3" ry="3.4" fill={DARK} />
    </>
  ),
  sleep: <path d="M51 66q5 6 10 0M87 66q5 6 10 0M70 86q4 3 8 0" {...LINE} />,
};

const TILTS: Record<Mood, number> = { happy: -3, cheer: 0, think: 7, oops: -7, sleep: 9 };

const EXTRAS: Partial<Record<Mood, ReactNode>> = {
  cheer: (
    <path
      d="M14 34l3 8 8 3-8 3-3 8-3-8-8-3 8-3zM136 14l3.5 9.5 9.5 3.5-9.5 3.5-3.5 9.5-3.5-9.5-9.5-3.5 9.5-3.5zM148 48l2 5 5 2-5 2-2 5-2-5-5-2 5-2z"
      className="fill-sun-400"
    />
  ),
  think: (
    <g className="fill-neutral-300">
      <circle cx="130" cy="50" r="3" />
      <circle cx="138" cy="39" r="4.5" />
      <circle cx="147" cy="24" r="7" />
    </g>
  ),
  sleep: (
    <path
      d="M128 42h8l-8 9h8M141 20h12l-12 14h12"
      {...LINE}
      strokeLinejoin="round"
      className="stroke-la-500"
    />
  ),
};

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
      <g className="teen:hidden">
        <ellipse cx="82" cy="152" rx="50" ry="5" fill={DARK} opacity="0.1" />
        <path
          d="M90 151c36 4 62-14 58-46-1-11-6-20-13-28-2 12-16 17-20 32-3 12-10 18-25 19z"
          fill={SHADE}
        />
        <path d="M148 105c-1-11-6-20-13-28-1.5 9-9.5 14-15.5 22l9 6 4-5 7 9z" fill={CREAM} />
        <path
          d="M54 92c-9 14-14 30-12 46 1 9 7 14 16 14h32c9 0 15-5 16-14 2-16-3-32-12-46z"
          fill={FUR}
        />
        <path d="M59 98c0 18 6 32 15 40 9-8 15-22 15-40z" fill={CREAM} />
        <path d="M54 152v-5a8 8 0 0 1 16 0v5zM78 152v-5a8 8 0 0 1 16 0v5z" fill={DARK} />
        {mood === "cheer" && (
          <g strokeWidth="12" strokeLinecap="round" fill="none">
            <path d="M52 116Q34 112 26 98M96 116q18-4 26-18" stroke={FUR} />
            <path d="M26 98l-1-2M122 98l1-2" stroke={DARK} />
          </g>
        )}
        <path d="M51 90q23 10 46 0l3 11q-26 14-52 0z" className="fill-primary-600" />
        <path d="M84 102c12 0 18 8 16 22-12-1-19-9-16-22z" className="fill-primary-400" />
        <g transform={`rotate(${TILTS[mood]} 74 90)`}>
          <path
            d="M35 54c-6-15-6-30-1-42 1-2 3-3 5-2 12 5 21 13 27 24zM113 54c6-15 6-30 1-42-1-2-3-3-5-2-12 5-21 13-27 24z"
            fill={SHADE}
          />
          <path
            d="M41 44c-3-8-3-16-1-24 7 4 12 9 16 15zM107 44c3-8 3-16 1-24-7 4-12 9-16 15z"
            fill={DARK}
          />
          <path
            d="M74 29c23 0 38 13 42 32 1 5 4 9 9 12-10 16-30 26-51 26S33 89 23 73c5-3 8-7 9-12 4-19 19-32 42-32z"
            fill={FUR}
          />
          <path
            d="M23 73c12 1 18-3 28 0 9 3 14 5 23 2 9 3 14 1 23-2 10-3 16 1 28 0-10 16-30 26-51 26S33 89 23 73z"
            fill={CREAM}
          />
          <path d="M68 75c0-4 12-4 12 0 0 3-3.5 6-6 6s-6-3-6-6z" fill={DARK} />
          <path d="M73 31c-2-11 3-18 14-19 1 11-4 17-14 19z" className="fill-primary-500" />
          <path d="M73 31c-7 0-11-4-11-10 7 0 11 3 11 10z" className="fill-primary-300" />
          {FACES[mood]}
        </g>
        {EXTRAS[mood]}
      </g>
    </svg>
  );
}
