import { open } from "node:fs/promises";
import { buffer } from "node:stream/consumers";
import { Command } from "commander";
import { fullName } from "@/lib/domain/classes/names";
import { gradeName } from "@/lib/domain/course/grades";
import { MAX_ROSTER_BYTES, type Roster } from "@/lib/domain/roster/roster";
import { SetupError } from "@/lib/server/errors";
import { readRoster } from "@/lib/server/roster/read-roster";

export function rosterCommand(): Command {
  const roster = new Command("roster").description("work with roster files");
  roster
    .command("check")
    .description("show how a roster would be read, without saving anything; exits 1 on problems")
    .argument("<file>", "a list of names, or a CSV, xlsx or OneRoster zip file")
    .option("--json", "print the learners and problems as JSON")
    .action(check);
  return roster;
}

async function check(file: string, { json }: { json?: boolean }): Promise<void> {
  const roster = await readRoster(await readUpToLimit(file));
  console.log(json ? asJson(roster) : asText(roster));
  if (roster.problems.length > 0) process.exitCode = 1;
}

/** One byte past the limit is enough for the reader to refuse it. */
async function readUpToLimit(file: string): Promise<Buffer> {
  try {
    return await buffer((await open(file)).createReadStream({ end: MAX_ROSTER_BYTES }));
  } catch {
    throw new SetupError(`Cannot read the file ${file}.`);
  }
}

function asJson({ learners, problems }: Roster): string {
  const rows = learners.map(({ username, firstName, lastName, grade, classes }) => ({
    username,
    first_name: firstName,
    last_name: lastName,
    grade,
    classes,
  }));
  return JSON.stringify({ learners: rows, problems });
}

function asText({ learners, problems }: Roster): string {
  return [
    ...learners.map(({ firstName, lastName, username, grade, classes }) =>
      [
        fullName({ firstName, lastName }),
        username ?? "(username to be made)",
        grade === null ? "(no grade)" : gradeName(grade),
        classes?.join("; ") || "(no class)",
      ].join(" | "),
    ),
    ...problems.map(({ line, message }) => (line === null ? message : `Line ${line}: ${message}`)),
    `Learners: ${learners.length}. Problems: ${problems.length}.`,
  ].join("\n");
}
