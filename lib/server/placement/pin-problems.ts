import type { ProblemSource } from "@/lib/domain/placement/choose-problems";
import type { Problem } from "@/lib/domain/problems/problem";
import type { SystemContext } from "../context";
import { currentCourse } from "../course/current-course";
import { problemHash, storeProblemVersions } from "../course/problem-versions";

/** Runs `choose`, and stores the version of every problem that it took. */
export async function withPinnedProblems<T>(
  { db, random }: SystemContext,
  from: Pick<ProblemSource, "grade" | "schoolGrade" | "form">,
  choose: (source: ProblemSource) => T,
): Promise<T> {
  const taken: Problem[] = [];
  const pin = (problem: Problem): string => {
    taken.push(problem);
    return problemHash(problem);
  };
  const chosen = choose({ ...from, course: currentCourse(), random, pin });
  if (taken.length > 0) await storeProblemVersions(db, taken);
  return chosen;
}
