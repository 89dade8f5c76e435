import type { ReactNode } from "react";

const BARK = "#8a5a36";
const FRUIT_SPOTS = [
  [-42, -56],
  [-28, -86],
  [0, -104],
  [28, -86],
  [42, -56],
];

interface TreeProps {
  x: number;
  y: number;
  scale: number;
  className: string;
}

function RoundTree({ x, y, scale, className, fruit }: TreeProps & { fruit?: string }): ReactNode {
  return (
    <g transform={`translate(${x} ${y}) scale(${scale})`}>
      <path
        d="M0-128c16 0 29 9 33 23 13 2 22 13 20 27a24 24 0 0 1-13 44h-80a24 24 0 0 1-13-44c-2-14 7-25 20-27 4-14 17-23 33-23z"
        className={className}
      />
      <path
        d="M0 0v-58m0 24-16-15m16 4 14-13"
        fill="none"
        stroke={BARK}
        strokeWidth="8"
        strokeLinecap="round"
      />
      {fruit &&
        FRUIT_SPOTS.map(([left, top], index) => (
          <g key={index} transform={`translate(${left} ${top}) rotate(${index % 2 ? 8 : -8})`}>
            <circle r="10.5" className="fill-sun-300" />
            <text
              y="4.5"
              textAnchor="middle"
              fontSize="13"
              fontWeight="600"
              className="fill-primary-900"
            >
              {fruit[index]}
            </text>
          </g>
        ))}
    </g>
  );
}

function SlimTree({ x, y, scale, className }: TreeProps): ReactNode {
  return (
    <g transform={`translate(${x} ${y}) scale(${scale})`}>
      <path
        d="M0-112c16 14 26 38 26 60 0 18-11 30-26 30s-26-12-26-30c0-22 10-46 26-60z"
        className={className}
      />
      <path
        d="M0 0v-58m0 22-10-9"
        fill="none"
        stroke={BARK}
        strokeWidth="5"
        strokeLinecap="round"
      />
    </g>
  );
}

/** Hills and trees that fill their box from the bottom up. The sky is whatever lies behind. */
export function Grove({ className }: { className?: string }): ReactNode {
  return (
    <svg
      viewBox="0 0 1440 360"
      preserveAspectRatio="xMidYMax slice"
      aria-hidden
      className={className}
    >
      <path
        d="M0 220c160-70 320-60 480-10s320 30 480-20 340-40 480 20v150H0z"
        className="fill-primary-100"
      />
      <SlimTree x={60} y={225} scale={0.8} className="fill-primary-300" />
      <RoundTree x={700} y={250} scale={0.6} className="fill-primary-300" />
      <SlimTree x={765} y={250} scale={0.55} className="fill-primary-200" />
      <SlimTree x={1290} y={200} scale={0.8} className="fill-primary-300" />
      <path
        d="M0 270c200-50 380-30 560 0s380 10 540-20c130-24 240-16 340 10v100H0z"
        className="fill-primary-200"
      />
      <SlimTree x={340} y={275} scale={1.1} className="fill-primary-500" />
      <SlimTree x={570} y={295} scale={1} className="fill-primary-400" />
      <RoundTree x={1390} y={285} scale={1.4} className="fill-primary-500" />
      <path d="M0 310c220-30 420-10 640 6s520-26 800-6v50H0z" className="fill-primary-300" />
      <RoundTree x={190} y={315} scale={2.1} className="fill-primary-600" fruit="words" />
    </svg>
  );
}
