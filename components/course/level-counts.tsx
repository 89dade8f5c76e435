import clsx from "clsx";
import { Sparkles } from "lucide-react";
import type { ReactNode } from "react";
import { Growth, growthStage } from "@/components/ui/growth";
import { LEVEL_HEADINGS, TOP_LEVEL } from "@/lib/domain/practice/levels";
import type { CourseCard } from "@/lib/domain/scoring/overviews";

interface LevelCountsProps {
  card: CourseCard;
  /** Without the pictures, for a long list of cards. */
  plain?: boolean;
}

export function LevelCounts({ card, plain }: LevelCountsProps): ReactNode {
  const top = TOP_LEVEL[card.subject];
  const counts = card.afficient ? card.levelCounts.toSpliced(top, 0, 0) : card.levelCounts;
  return (
    <div className="@container">
      <ul
        aria-label="Skills at each level"
        className="grid grid-cols-3 gap-y-3 text-center @md:grid-cols-6"
      >
        {LEVEL_HEADINGS[card.subject].map((heading, level) => (
          <li key={heading} className="flex flex-col items-center">
            {!plain && (
              <span className={clsx("relative", !counts[level] && "opacity-35 saturate-50")}>
                <Growth stage={growthStage(level, top)} className="size-14" />
                {level > top && (
                  <Sparkles className="absolute -top-1 -right-3 size-5 fill-sun-300 text-sun-500" />
                )}
              </span>
            )}
            <span
              className={clsx(
                "text-xl tabular-nums",
                counts[level] ? "font-semibold" : "text-muted",
              )}
            >
              {counts[level]}
            </span>{" "}
            <span className="text-xs whitespace-nowrap text-muted">{heading}</span>
          </li>
        ))}
      </ul>
    </div>
  );
}
