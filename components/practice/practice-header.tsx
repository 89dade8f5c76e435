import { X } from "lucide-react";
import Link from "next/link";
import type { ReactNode } from "react";
import { iconButtonClass } from "@/components/ui/button";
import { gradeName } from "@/lib/domain/course/grades";
import { SUBJECT_NAMES } from "@/lib/domain/course/subjects";
import type { PracticeTarget } from "@/lib/domain/practice/links";
import type { SessionKind } from "@/lib/domain/practice/session";

export const SESSION_NAMES: Record<SessionKind, string> = {
  learning: "Learning Session",
  proficiency: "Proficiency Session",
  afficiency: "Afficiency Session",
};

interface PracticeHeaderProps {
  target: PracticeTarget;
  exitHref: string;
  /** The subject's name stands in where the skill's would give an answer away. */
  skillName?: string;
  children?: ReactNode;
}

export function PracticeHeader(props: PracticeHeaderProps): ReactNode {
  const { target, exitHref, skillName = SUBJECT_NAMES[target.subject], children } = props;
  const session = SESSION_NAMES[target.kind];
  return (
    <header className="flex flex-wrap items-center gap-x-3 border-b bg-surface px-3 py-2 sm:px-5">
      <span
        aria-hidden
        className="grid size-10 shrink-0 place-items-center rounded-xl bg-accent-600 text-xl font-semibold text-white"
      >
        {session.charAt(0)}
      </span>
      <div className="min-w-0 flex-1">
        <p className="text-xs text-muted">{`${session} · ${gradeName(target.grade)}`}</p>
        <h1 className="text-base leading-tight text-wrap sm:text-lg">{skillName}</h1>
      </div>
      {children && <div className="max-md:order-last max-md:mt-1.5 max-md:w-full">{children}</div>}
      <Link
        href={exitHref}
        prefetch={false}
        aria-label="Close"
        title="Close"
        className={iconButtonClass({ className: "md:ml-3" })}
      >
        <X />
      </Link>
    </header>
  );
}
