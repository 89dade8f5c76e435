"use client";

import type { ReactNode } from "react";
import { GradeContext } from "@/components/problems/grade-context";
import { ReadAloud } from "@/components/problems/speak-button";
import { useNarration } from "@/components/problems/use-narration";
import { isPreReaderGrade, TOP_GRADE } from "@/lib/domain/course/grades";

/** Says what to do to a child who cannot read it yet, and gives early readers a button for it. */
export function Spoken({ grade, text }: { grade: number | null; text: string }): ReactNode {
  const reader = grade ?? TOP_GRADE;
  useNarration(isPreReaderGrade(reader) ? [text] : []);
  return (
    <GradeContext value={reader}>
      <ReadAloud speech={text} label="Read this aloud" />
    </GradeContext>
  );
}
