import { readFileSync } from "node:fs";
import path from "node:path";
import { isNode, LineCounter, parseDocument } from "yaml";
import type { ContentFault } from "@/lib/domain/course/content-fault";
import { GRADES } from "@/lib/domain/course/grades";
import { builtInContent, gradeFolder } from "../content-folders";
import { readCourse } from "../read-course";
import type { Check } from "./check";
import { checkDuplicates } from "./check-duplicates";
import { checkMeasure } from "./check-measure";
import { checkProblems } from "./check-problems";
import { checkReferences } from "./check-references";
import { checkSpelling } from "./check-spelling";
import { type GradeMeasures, measureGrade } from "./grade-measures";

const CHECKS: Check[] = [checkProblems, checkReferences, checkDuplicates, checkSpelling];

export interface ContentReport {
  /** `file:line: cause` */
  faults: string[];
  grades: GradeMeasures[];
}

export function checkContent(roots: string[], grades = GRADES): ContentReport {
  const reading = readCourse(roots, grades);
  const builtIn = roots.filter((root) => root === builtInContent());
  const missing = grades.filter((grade) => builtIn.length > 0 && !reading.course.grades.has(grade));
  const faults = [
    ...missing.map((grade) => ({
      file: gradeFolder(builtInContent(), grade, ""),
      path: [],
      message: "is missing",
    })),
    ...reading.faults,
    ...CHECKS.flatMap((check) => check(reading)),
    ...checkMeasure(builtIn.length === roots.length ? reading : readCourse(builtIn, grades)),
  ];
  return {
    faults: [...new Set(faults.map(formatFault))],
    grades: [...reading.course.grades.values()].map((grade) => measureGrade(grade, reading.course)),
  };
}

function formatFault(fault: ContentFault): string {
  const line = fault.line ?? (/\.ya?ml$/.test(fault.file) ? lineOf(fault) : undefined);
  const field = fault.path.at(-1);
  const subject = typeof field === "string" && /^[a-z]+$/.test(field) ? `${field}: ` : "";
  return `${path.relative(".", fault.file)}${line ? `:${line}` : ""}: ${subject}${fault.message}`;
}

/** Loading uses js-yaml for its speed; this slower parser keeps the position of each value. */
function lineOf(fault: ContentFault): number {
  const lineCounter = new LineCounter();
  const document = parseDocument(readFileSync(fault.file, "utf8"), {
    lineCounter,
    schema: "failsafe",
  });
  for (let depth = fault.path.length; depth > 0; depth--) {
    const node = document.getIn(fault.path.slice(0, depth), true);
    if (isNode(node) && node.range) return lineCounter.linePos(node.range[0]).line;
  }
  return 1;
}
