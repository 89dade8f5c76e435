import { Award } from "lucide-react";
import type { ReactNode } from "react";
import { Badge } from "@/components/ui/badge";
import { Card } from "@/components/ui/card";
import { Mascot } from "@/components/ui/mascot";
import type { Actor } from "@/lib/domain/access/actor";
import type { Task } from "@/lib/domain/assignments/views";
import { FULL_POINTS, type WeekKind } from "@/lib/domain/assignments/week";
import { fullName } from "@/lib/domain/classes/names";
import { TOP_GRADE } from "@/lib/domain/course/grades";
import { SUBJECT_NAMES, SUBJECTS } from "@/lib/domain/course/subjects";
import type { ShownWeek } from "@/lib/domain/home/shown-dashboard";
import { wholePercent } from "@/lib/domain/home/words";
import { HONOR_NAMES } from "@/lib/domain/peers/peer-group";
import { COURSES_LINK, practiceLink } from "@/lib/domain/practice/links";
import type { Honors } from "@/lib/domain/rewards/honors";
import { PageLink } from "@/components/ui/page-link";
import { ListenButton } from "./listen-button";
import { StartButton } from "./start-button";

/** One for each hundred. */
const RING_COLORS = ["primary-500", "sun-400", "la-500", "voc-500", "danger-500"];

const NO_ASSIGNMENT: Record<WeekKind, string> = {
  assigned: "There is nothing to assign right now. Ask your teacher what to do next.",
  holiday: "It is a holiday week. Enjoy your break!",
  frozen: "Your account is on a break this week.",
  inactive: "Your assignments begin with your next full week.",
};

function CompletionRing({ points }: { points: number }): ReactNode {
  const lap = Math.floor(points / FULL_POINTS);
  const color = (index: number): string => `var(--color-${RING_COLORS[index] ?? "neutral-200"})`;
  const circle = { cx: 50, cy: 50, r: 44, pathLength: FULL_POINTS };
  // A finished hundred stays as a full ring in its color, and the next one starts over it.
  return (
    <div className="relative mx-auto grid size-44 place-content-center justify-items-center">
      <svg
        viewBox="0 0 100 100"
        aria-hidden
        className="absolute inset-0 -rotate-90 fill-none stroke-9"
      >
        <circle {...circle} stroke={color(lap - 1)} />
        <circle
          {...circle}
          stroke={color(lap)}
          strokeLinecap={points > 0 ? "round" : "butt"}
          strokeDasharray={`${points % FULL_POINTS} ${FULL_POINTS + 1}`}
        />
      </svg>
      <Mascot mood={lap > 0 ? "cheer" : "happy"} className="size-16" />
      <span aria-hidden className="text-3xl font-semibold tracking-tight">
        {wholePercent(points)}
      </span>
    </div>
  );
}

function taskName({ kind, subject, skillName }: Task): string {
  const session = { learning: "lesson", proficiency: "practice", afficiency: "review" }[kind];
  if (skillName && subject === "voc") return `the word “${skillName}”`;
  return skillName ?? `${SUBJECT_NAMES[subject]} ${session}`;
}

/** What to say under the button, and what to say aloud. */
function guidance({ next, kind }: ShownWeek): { text: string; speech: string } {
  const press = "Press the big green button";
  if (next.kind === "task") {
    return { text: `Up next: ${taskName(next.task)}`, speech: `${press} to start.` };
  }
  if (next.kind === "offerExtra") {
    const text = "All done! Press Start for extra credit.";
    return { text, speech: `All done! ${press} if you want more.` };
  }
  const text =
    next.kind === "none" ? NO_ASSIGNMENT[kind] : "You have done all there is this week. Well done!";
  return { text, speech: text };
}

interface StartCardProps {
  actor: Actor;
  week: ShownWeek;
  honors: Honors | null;
  now: Date;
}

export function StartCard({ actor, week, honors, now }: StartCardProps): ReactNode {
  const { next, points } = week;
  const grade = actor.schoolGrade ?? TOP_GRADE;
  const { text, speech } = guidance(week);
  const canStart = next.kind === "task" || next.kind === "offerExtra";
  return (
    <Card
      as="section"
      aria-label="This week"
      className="grid gap-4 self-start bg-linear-to-b from-primary-100 to-surface to-55% text-center"
    >
      <div className="flex items-center justify-center gap-3">
        <h1 className="min-w-0 text-2xl">Hi, {actor.firstName}!</h1>
        <ListenButton grade={grade} speech={speech} />
      </div>
      <ul aria-label="Honors" className="-mt-1 grid justify-center gap-1.5 empty:hidden">
        {SUBJECTS.map((subject) => {
          const honor = honors?.[subject]?.status;
          return (
            honor && (
              <li key={subject}>
                <Badge tone="warning" className="ring-1 ring-sun-300">
                  <Award /> {HONOR_NAMES[honor]} · {SUBJECT_NAMES[subject]}
                </Badge>
              </li>
            )
          );
        })}
      </ul>
      <CompletionRing points={points.total} />
      <p className="text-pretty text-muted">
        <b className="text-ink">{fullName(actor)}</b>
        {` has completed ${wholePercent(points.total)} of this week's assignment`}
      </p>
      {canStart && (
        <StartButton
          href={next.kind === "task" ? practiceLink(next.task) : null}
          offersByItself={next.kind === "offerExtra" && actor.toggles.showExtraAssignmentModal}
          grade={grade}
          renderedAt={now.getTime()}
        />
      )}
      {next.kind === "none" && (
        <Badge tone="danger" className="justify-self-center px-4! text-base!">
          No Assignments
        </Badge>
      )}
      <p className="text-sm text-pretty text-muted">{text}</p>
      {!canStart && actor.toggles.gradeView && (
        <PageLink href={COURSES_LINK} className="justify-self-center link py-2.5">
          Choose something to practice
        </PageLink>
      )}
    </Card>
  );
}
