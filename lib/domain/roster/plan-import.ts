import { fullName } from "../classes/names";
import { gradeName } from "../course/grades";
import { validateLearner } from "./collect-learners";
import {
  differ,
  fold,
  indexBy,
  type KnownLearner,
  matchLearners,
  nameKey,
  type PlacedRow,
} from "./match-learners";
import { RosterError } from "./roster";
import { usernameMaker, usernameStem } from "./usernames";

export const OUTCOMES = ["new", "update", "unchanged", "problem"] as const;
export type Outcome = (typeof OUTCOMES)[number];

export interface PlannedRow {
  row: PlacedRow;
  known: KnownLearner | null;
  outcome: Outcome;
  username: string;
  grade: number | null;
  /** The problem, what an update changes, or a warning of a namesake. */
  notes: string[];
}

export interface ImportGround {
  known: KnownLearner[];
  /** Folded, from the whole installation. */
  takenUsernames: Set<string>;
  /** The organization's learners whom the importer cannot see. They are never matched or described. */
  others: Pick<KnownLearner, "firstName" | "email" | "externalId">[];
  /** For new learners whose row has none. */
  defaultGrade: number | null;
}

/** What importing these rows would do. The preview shows it, and saving carries it out. */
export function planImport(rows: PlacedRow[], ground: ImportGround): PlannedRow[] {
  const matches = matchLearners(rows, ground.known);
  const matched = new Set(matches.values());
  const unmatched = indexBy(
    ground.known.filter((each) => !matched.has(each)),
    (each) => nameKey(fullName(each)),
  );
  const asked = new Set(rows.map((row) => fold(row.username ?? "")));
  const makeUsername = usernameMaker((name) => ground.takenUsernames.has(name) || asked.has(name));
  const firstLines = new Map<string, number>();
  const inUse = new Set(ground.others.flatMap((each) => identifiers(each).map(([, key]) => key)));

  return rows.map((row) => {
    const match = matches.get(row);
    const known = match && match !== "several" ? match : null;
    const plan = {
      row,
      known,
      username:
        row.username ?? known?.username ?? makeUsername(usernameStem(row.firstName, row.lastName)),
      grade: row.grade ?? known?.schoolGrade ?? ground.defaultGrade,
    };
    try {
      validateLearner(row);
      if (match === "several") {
        throw new RosterError(
          "Several learners fit this line. Type the username of the right one.",
        );
      }
      requireFirstMention(row, known, firstLines);
      if (!known) requireNoAccount(row, inUse);
      const key = fold(plan.username);
      if (ground.takenUsernames.has(key) && key !== fold(known?.username ?? "")) {
        throw new RosterError(
          `The username “${plan.username}” is taken. If it is not this child's, change it, or clear it to get a new one.`,
        );
      }
      if (plan.grade === null) throw new RosterError("Choose a grade.");
      if (row.classKeys.length === 0)
        throw new RosterError("Name a class for this learner, above.");
    } catch (error) {
      if (!(error instanceof RosterError)) throw error;
      return { ...plan, outcome: "problem", notes: [error.message] };
    }
    if (!known)
      return {
        ...plan,
        outcome: "new",
        notes: namesakeNotes(row, unmatched(nameKey(fullName(row)))),
      };
    const notes = describeChanges(plan, known);
    return { ...plan, outcome: notes.length > 0 ? "update" : "unchanged", notes };
  });
}

/** Brothers and sisters may share an address, so it counts only with the first name. */
function identifiers(child: ImportGround["others"][number]): [what: string, key: string][] {
  const { externalId, email, firstName } = child;
  const found: [string, string][] = [];
  if (externalId) found.push(["student id", `id ${fold(externalId)}`]);
  if (email) found.push(["e-mail address", `email ${fold(email)} ${nameKey(firstName)}`]);
  return found;
}

/** As with a taken username, the importer learns only that a value of their own is in use. */
function requireNoAccount(row: PlacedRow, inUse: Set<string>): void {
  const [what] = identifiers(row).find(([, key]) => inUse.has(key)) ?? [];
  if (what) {
    throw new RosterError(
      `This ${what} is in use. Leave the line out, and ask an administrator to add the child to your class.`,
    );
  }
}

/** The reader has checked this for the file, but the preview's edits come after it. */
function requireFirstMention(
  row: PlacedRow,
  known: KnownLearner | null,
  firstLines: Map<string, number>,
): void {
  const namesake = `${nameKey(fullName(row))} ${row.email} ${row.grade} ${row.classKeys.join()}`;
  const identities: [what: string, value: string | null | undefined][] = [
    ["username", row.username],
    ["student id", row.externalId],
    ["learner", known?.id],
    ["name", row.username === null && row.externalId === null ? namesake : null],
  ];
  for (const [what, value] of identities) {
    if (!value) continue;
    const line = firstLines.get(`${what} ${fold(value)}`);
    if (line !== undefined) throw new RosterError(`This ${what} is on line ${line} already.`);
    firstLines.set(`${what} ${fold(value)}`, row.line);
  }
}

/** A name is matched only within a class, so a namesake elsewhere is left to the importer. */
function namesakeNotes(row: PlacedRow, namesakes: KnownLearner[]): string[] {
  const namesake = namesakes.find((each) => !differ(row.externalId, each.externalId));
  return namesake && !row.isNew
    ? [
        `Another learner has this name. If it is the same child, type their username, ${namesake.username}.`,
      ]
    : [];
}

function describeChanges(
  { row, username, grade }: Pick<PlannedRow, "row" | "username" | "grade">,
  known: KnownLearner,
): string[] {
  const renamed =
    row.firstName !== known.firstName || (row.lastName ?? known.lastName) !== known.lastName;
  return [
    renamed && `Was ${fullName(known)}.`,
    username !== known.username && `Username was ${known.username}.`,
    grade !== known.schoolGrade &&
      (known.schoolGrade === null ? "Gets a grade." : `Was in ${gradeName(known.schoolGrade)}.`),
    (row.email ?? known.email) !== known.email && "New e-mail address.",
    (row.externalId ?? known.externalId) !== known.externalId && "New student id.",
    known.archived && "Comes back from the archive.",
    row.classKeys.some((key) => !known.classKeys.includes(key)) && "Joins the class.",
  ].filter((note) => note !== false);
}
