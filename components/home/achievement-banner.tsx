import { Pause, Play } from "lucide-react";
import type { ReactNode } from "react";
import { announcement, type PeerAchievement } from "@/lib/domain/peers/peer-group";

const REMARKS_QUOTED = 2;
const LETTERS_PER_SECOND = 4;

export function AchievementBanner({ news }: { news: PeerAchievement[] }): ReactNode {
  if (news.length === 0) return null;
  const text = news.map((each) => `★ ${announcement(each, REMARKS_QUOTED)}\u2003\u2003\n`).join("");
  return (
    <section
      aria-label="Peer achievements"
      className="group flex items-center gap-2 rounded-card bg-primary-100 py-1.5 pr-2 pl-5 text-primary-900"
    >
      <div className="min-w-0 flex-1 overflow-hidden">
        <p
          data-again={text}
          style={{ animationDuration: `${text.length / LETTERS_PER_SECOND}s` }}
          className="py-2 group-has-checked:[animation-play-state:paused] motion-safe:w-max motion-safe:animate-[marquee_linear_infinite] motion-safe:whitespace-nowrap motion-safe:after:content-[attr(data-again)_/_''] motion-reduce:text-sm motion-reduce:whitespace-pre-line"
        >
          {text}
        </p>
      </div>
      <label className="label-button motion-reduce:hidden">
        <input type="checkbox" aria-label="Pause the banner" />
        <Pause className="size-5 group-has-checked:hidden" />
        <Play className="size-5 not-group-has-checked:hidden" />
      </label>
    </section>
  );
}
