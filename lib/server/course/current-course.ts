import type { Course } from "@/lib/domain/course/course";
import { log } from "../log";
import { contentRoots } from "./content-folders";
import { readCourse } from "./read-course";

// The command, the middleware and the pages are bundled apart but share one process.
const shared = globalThis as { wordgroveCourse?: Course };

/** Compiled once and held in memory. A faulty file is left out, so a typo never stops a school. */
export function currentCourse(): Course {
  if (!shared.wordgroveCourse) {
    const { course, faults } = readCourse(contentRoots());
    if (faults.length > 0) {
      const files = [...new Set(faults.map((fault) => fault.file))];
      log().warn({ files }, "Some content was left out. Run `wordgrove content check`.");
    }
    shared.wordgroveCourse = course;
  }
  return shared.wordgroveCourse;
}
