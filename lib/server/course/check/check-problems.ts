import type { ContentFault } from "@/lib/domain/course/content-fault";
import { writtenProblems } from "@/lib/domain/course/course";
import { KINDERGARTEN } from "@/lib/domain/course/grades";
import { allWordProblems } from "@/lib/domain/course/word-problems";
import { markProblem } from "@/lib/domain/problems/mark-problem";
import { nearMisses, rightResponse } from "@/lib/domain/problems/model-responses";
import type { Problem } from "@/lib/domain/problems/problem";
import { shuffleProblem } from "@/lib/domain/problems/shuffle-problem";
import type { CourseReading } from "../read-course";
import { faultAt } from "./check";

/** Runs every key and every near miss through the real marker. */
export function checkProblems(reading: CourseReading): ContentFault[] {
  const { course } = reading;
  return [...course.grades.values()].flatMap((grade) => {
    const faultsOf = (problem: Problem, id: string): ContentFault[] =>
      complaints(problem, grade.grade).map((message) => faultAt(reading, id, message));
    return [
      ...writtenProblems(grade).flatMap((problem) => faultsOf(problem, problem.id)),
      ...grade.skills.voc.flatMap((word) =>
        allWordProblems(word, course).flatMap((problem) => faultsOf(problem, word.id)),
      ),
    ];
  });
}

function complaints(written: Problem, grade: number): string[] {
  const problem = shuffleProblem(written, written.id);
  const misses = nearMisses(problem);
  const found: string[] = [];
  if (markProblem(problem, rightResponse(problem)).status !== "right") {
    found.push("its key is not marked right");
  }
  if (misses.length === 0) found.push("cannot be answered wrongly");
  if (misses.some((miss) => markProblem(problem, miss).status !== "wrong")) {
    found.push(
      "one of its wrong answers is not marked wrong (a typed one may need “capitals: true”)",
    );
  }
  const types = problem.parts.some(
    (part) => part.interaction === "blanks" && part.blanks.some((blank) => blank.kind === "typed"),
  );
  if (types && grade === KINDERGARTEN) found.push("asks a Kindergarten learner to type");
  return found;
}
