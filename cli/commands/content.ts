import { Command, InvalidArgumentError, Option } from "commander";
import { GRADES, gradeShortName } from "@/lib/domain/course/grades";
import type { GradeMeasures } from "@/lib/server/course/check/grade-measures";
import { contentRoots } from "@/lib/server/course/content-folders";
import { exportCourse } from "@/lib/server/course/export-course";
import { readCourse } from "@/lib/server/course/read-course";
import { SetupError } from "@/lib/server/errors";

interface GradeOptions {
  grade?: number[];
}

export function contentCommand(): Command {
  const content = new Command("content").description("check or export the course");
  content
    .command("check")
    .description(
      "check the course and CONTENT_DIR, naming the file, line and cause of each mistake",
    )
    .addOption(gradeOption())
    .action(check);
  content
    .command("export")
    .description("print the course as JSON Lines, keys included")
    .addOption(gradeOption())
    .action(print);
  return content;
}

function gradeOption(): Option {
  return new Option("--grade <grade>", "only this grade: K or 1 to 12").argParser((value) => {
    const grades = GRADES.filter((grade) =>
      [gradeShortName(grade), `${grade}`].includes(value.toUpperCase()),
    );
    if (grades.length === 0) throw new InvalidArgumentError("Give K or a number from 1 to 12.");
    return grades;
  });
}

async function check({ grade }: GradeOptions): Promise<void> {
  // The dictionary is slow to load, and no other command needs it.
  const { checkContent } = await import("@/lib/server/course/check/check-content");
  const { faults, grades } = checkContent(contentRoots(), grade);
  for (const line of [...grades.map(summary), ...faults]) console.log(line);
  console.log(faults.length === 0 ? "No mistakes found." : `Mistakes found: ${faults.length}.`);
  if (faults.length > 0) process.exitCode = 1;
}

function summary(measures: GradeMeasures): string {
  return [
    `Grade ${gradeShortName(measures.grade)}: ${measures.languageSkills + measures.readingSkills} skills`,
    `${measures.problems} problems`,
    `${measures.practicePassages + measures.testPassages} passages`,
    `${measures.primaryWords + measures.additionalWords} words`,
    `${measures.problemTypes} types`,
    `right option longest ${Math.round(measures.longestShare * 100)}%`,
    `readability ${measures.readability.toFixed(1)}`,
    `standards not covered: ${measures.uncoveredStandards.join(" ") || "none"}`,
  ].join(", ");
}

function print({ grade }: GradeOptions): void {
  const { course, faults } = readCourse(contentRoots(), grade);
  if (faults.length > 0)
    throw new SetupError("The course has mistakes. Run `wordgrove content check`.");
  // A reader such as `head` may close the pipe early.
  process.stdout.on("error", () => process.exit());
  for (const record of exportCourse(course)) process.stdout.write(`${JSON.stringify(record)}\n`);
}
