"use client";

import { createContext, use } from "react";
import { isEarlyGrade, isPreReaderGrade, TOP_GRADE } from "@/lib/domain/course/grades";

export const GradeContext = createContext(TOP_GRADE);

interface Reader {
  /** Gets larger type, and buttons that read aloud. */
  early: boolean;
  /** May not read at all, so things speak by themselves. */
  preReader: boolean;
}

export function useReader(): Reader {
  const grade = use(GradeContext);
  return { early: isEarlyGrade(grade), preReader: isPreReaderGrade(grade) };
}

/** The type that problems and lessons are set in. Sizes within them are relative to it. */
export function readingType(early: boolean): string {
  return early
    ? "font-reader text-xl leading-snug sm:text-2xl"
    : "text-base leading-normal sm:text-lg";
}
