import { Command, InvalidArgumentError } from "commander";
import { TOP_GRADE } from "@/lib/domain/course/grades";
import { currentCourse } from "@/lib/server/course/current-course";
import { SetupError } from "@/lib/server/errors";
import { settings } from "@/lib/server/settings";
import type { SimulationOptions } from "../simulate/options";
import { reportPlacement } from "../simulate/placement";
import { reportYear } from "../simulate/year";

const DEFAULT_GRADE = 4;

interface Report {
  name: string;
  description: string;
  run: (options: SimulationOptions) => string;
}

const REPORTS: Report[] = [
  { name: "year", description: "four kinds of learner through a school year", run: reportYear },
  {
    name: "placement",
    description: "learners of every school grade through the placement tests",
    run: reportPlacement,
  },
];

function wholeNumberUpTo(max: number): (text: string) => number {
  return (text) => {
    if (/^\d+$/.test(text) && Number(text) <= max) return Number(text);
    throw new InvalidArgumentError(`Give a whole number from 0 to ${max}.`);
  };
}

function print(reports: Report[], { grade, seed }: { grade: number; seed: number }): void {
  const course = currentCourse();
  const { maxGrade } = settings();
  if (grade > maxGrade || !course.grades.has(grade)) {
    throw new SetupError(`Grade ${grade} is not on offer. Choose another with --grade.`);
  }
  for (const { run } of reports) {
    console.log(`${run({ course, maxGrade, schoolGrade: grade, seed })}\n`);
  }
}

export function simulateCommand(): Command {
  const command = new Command("simulate")
    .description("run made-up learners through the real rules and course; all reports by default")
    .option(
      "--grade <grade>",
      "school grade; 0 is Kindergarten",
      wholeNumberUpTo(TOP_GRADE),
      DEFAULT_GRADE,
    )
    .option("--seed <number>", "the same seed gives the same figures", wholeNumberUpTo(2 ** 31), 1)
    .configureHelp({ showGlobalOptions: true })
    .helpCommand(true);
  for (const report of REPORTS) {
    command
      .command(report.name)
      .description(report.description)
      .action(() => print([report], command.opts()));
  }
  return command.action(() => print(REPORTS, command.opts()));
}
