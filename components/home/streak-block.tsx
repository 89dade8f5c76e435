import { Flame } from "lucide-react";
import type { ReactNode } from "react";
import { countOf } from "@/lib/domain/classes/names";
import type { Streak } from "@/lib/domain/home/streak";
import { shortDay, wholePercent } from "@/lib/domain/home/words";
import { STREAK_TOKENS, STREAK_WEEKS } from "@/lib/domain/rewards/tokens";
import { HomeCard } from "./home-card";

export function StreakStrip({ title, streak }: { title: string; streak: Streak }): ReactNode {
  const { weeks } = streak;
  return (
    <HomeCard title={title} icon={<Flame />}>
      <p className="-mt-1 text-sm text-muted">
        {`Win ${STREAK_TOKENS} extra tokens for completing over 100% for ${STREAK_WEEKS} weeks in a row`}
      </p>
      <ol className="streak-strip my-3 grid grid-cols-5 gap-2 sm:grid-cols-10">
        {Array.from({ length: STREAK_WEEKS }, (_, index) => {
          const week = weeks[index];
          return (
            <li key={index}>
              {week && <b>{wholePercent(week.points)}</b>}
              {week ? shortDay(week.monday) : `Week ${index + 1}`}
            </li>
          );
        })}
      </ol>
      <p className="text-sm font-medium">
        {`You have completed over 100% for ${countOf(weeks.length, "week")} in a row.`}
      </p>
    </HomeCard>
  );
}

export function Trophy(): ReactNode {
  return (
    <div className="flex items-center gap-5 rounded-card border border-sun-300 bg-sun-50 px-5 py-4 sm:px-6">
      <svg role="img" aria-label="Trophy" viewBox="0 0 64 64" className="size-18 shrink-0">
        <path
          d="M17 13H7c0 12 4 18 13 19m27-19h10c0 12-4 18-13 19M32 40v11"
          strokeWidth="5"
          strokeLinejoin="round"
          className="fill-none stroke-sun-500"
        />
        <path d="M15 5h34v19a17 17 0 0 1-34 0z" className="fill-sun-400" />
        <path d="m32 12 3 6.5 7 1-5 5 1.2 7-6.2-3.4-6.2 3.4 1.2-7-5-5 7-1z" fill="#fff" />
        <rect x="18" y="50" width="28" height="10" rx="3" className="fill-sun-700" />
      </svg>
      <p className="text-sun-800">
        <b className="block text-lg">You earned the trophy!</b>
        {`Your last ${STREAK_WEEKS} weeks were all 100% or more.`}
      </p>
    </div>
  );
}
