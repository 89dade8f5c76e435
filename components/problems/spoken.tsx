"use client";

import type { ReactNode } from "react";
import { isPreReaderGrade, TOP_GRADE } from "@/lib/domain/course/grades";
import { GradeContext } from "./grade-context";
import { ReadAloud } from "./speak-button";
import { useNarration } from "./use-narration";

interface SpokenProps {
  grade: number | null;
  text: string;
  label?: string;
}

/** Says what to do to a child who cannot read it yet, and gives early readers a button for it. */
export function Spoken({ grade, text, label = "Read this aloud" }: SpokenProps): ReactNode {
  const reader = grade ?? TOP_GRADE;
  useNarration(isPreReaderGrade(reader) ? [text] : []);
  return (
    <GradeContext value={reader}>
      <ReadAloud speech={text} label={label} />
    </GradeContext>
  );
}
