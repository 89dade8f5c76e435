import { ChevronLeft, ChevronRight, Lightbulb } from "lucide-react";
import { type ReactNode, useEffect, useRef, useState } from "react";
import { useReader } from "@/components/problems/grade-context";
import { Markdown } from "@/components/problems/markdown";
import { ReadAloud } from "@/components/problems/speak-button";
import { useNarration } from "@/components/problems/use-narration";
import { Button, IconButton } from "@/components/ui/button";
import type { ProblemState } from "@/lib/domain/practice/views";
import { noteType } from "./feedback";

type AskHint = (upTo: number) => Promise<void>;

interface HintButtonProps {
  assisted: boolean;
  /** Whether a hint would keep this answer from counting. */
  costs: boolean;
  ask: AskHint;
}

export function HintButton({ assisted, costs, ask }: HintButtonProps): ReactNode {
  const [loading, setLoading] = useState(false);

  async function start(): Promise<void> {
    setLoading(true);
    await ask(1);
    setLoading(false);
  }

  return (
    <Button
      variant={assisted ? "sun" : "secondary"}
      title={costs ? "With a hint, this problem is just for practice." : undefined}
      loading={loading}
      onClick={start}
      className="max-sm:px-3!"
    >
      {!loading && <Lightbulb className={assisted ? undefined : "fill-sun-300"} />}
      {assisted ? "Help" : "Hint"}
    </Button>
  );
}

/** Steps through the hints. Each is fetched when it is first asked for. */
export function Hints({ problem, ask }: { problem: ProblemState; ask: AskHint }): ReactNode {
  const { hints, hintCount } = problem;
  const { early, preReader } = useReader();
  const [wanted, setWanted] = useState<number | "all">(hints.length);
  const panel = useRef<HTMLElement>(null);
  const step = Math.min(wanted === "all" ? hintCount : wanted, hints.length);
  const shown = wanted === "all" ? hints : hints.slice(step - 1, step);
  useNarration(preReader ? shown : []);

  // The button that asked for the first hint has gone, and the keyboard focus with it.
  useEffect(() => {
    if (document.activeElement === document.body) panel.current?.focus({ preventScroll: true });
  }, []);

  function show(next: number | "all"): void {
    const upTo = next === "all" ? hintCount : next;
    if (upTo < 1 || upTo > hintCount) return;
    setWanted(next);
    if (upTo > hints.length) void ask(upTo);
  }

  const arrow = (to: number, label: string, icon: ReactNode): ReactNode => (
    <IconButton
      label={label}
      aria-disabled={to < 1 || to > hintCount}
      onClick={() => show(to)}
      className="-outline-offset-3 aria-disabled:opacity-35"
    >
      {icon}
    </IconButton>
  );

  return (
    <section
      ref={panel}
      tabIndex={-1}
      aria-label="Hints"
      className="flex animate-fade flex-wrap items-center justify-end gap-x-2 rounded-2xl bg-sun-100 py-1.5 pr-1.5 pl-4 outline-none"
    >
      <div className="min-w-0 grow basis-52 space-y-0.5">
        <p className="text-xs font-semibold tracking-wide text-sun-700">{`HINT ${step} of ${hintCount}`}</p>
        {shown.map((hint) => (
          <Markdown key={hint} text={hint} className={noteType(early)} />
        ))}
      </div>
      <ReadAloud speech={shown} label="Read the hint aloud" />
      {hintCount > 1 && (
        <div className="flex items-center">
          {arrow(step - 1, "Previous hint", <ChevronLeft />)}
          {arrow(step + 1, "Next hint", <ChevronRight />)}
          <Button
            variant="ghost"
            size="sm"
            onClick={() => show("all")}
            className="-outline-offset-3"
          >
            Show All Hints
          </Button>
        </div>
      )}
    </section>
  );
}
