"use client";

import dynamic from "next/dynamic";
import type { ReactNode } from "react";
import { isEarlyGrade } from "@/lib/domain/course/grades";

// Loaded apart, so that only early readers download the voice's script.
const Spoken = dynamic(() =>
  import("@/components/problems/spoken").then((module) => module.Spoken),
);

export function ListenButton({ grade, speech }: { grade: number; speech: string }): ReactNode {
  return isEarlyGrade(grade) && <Spoken grade={grade} text={speech} label="Hear what to do" />;
}
