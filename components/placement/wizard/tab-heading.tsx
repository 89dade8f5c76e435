import type { ReactNode } from "react";
import { Mascot, type Mood } from "@/components/ui/mascot";
import { Spoken } from "@/components/problems/spoken";

interface TabHeadingProps {
  title: string;
  mood?: Mood;
  schoolGrade: number | null;
  /** What Fern says to a child who cannot read the tab. */
  speech: string;
  children?: ReactNode;
}

export function TabHeading({
  title,
  mood,
  schoolGrade,
  speech,
  children,
}: TabHeadingProps): ReactNode {
  return (
    <div className="mb-5 flex items-center gap-4">
      <Mascot mood={mood} className="size-20 shrink-0 max-sm:hidden" />
      <div className="min-w-0 flex-1">
        <h2 className="text-xl">{title}</h2>
        {children && <p className="mt-1 text-muted">{children}</p>}
      </div>
      <Spoken grade={schoolGrade} text={speech} />
    </div>
  );
}
