import { fullName } from "../classes/names";
import { FORMULA_ERROR, readGrade } from "./cells";
import { type Roster, RosterError, type RosterLearner, type Row } from "./roster";

/** The grade is still as written, so that a line with a bad one keeps its other fields. */
export type LearnerFields = Omit<RosterLearner, "line" | "grade"> & { grade?: string };

export const NO_DETAILS = { username: null, classes: null, email: null, externalId: null };

const LONGEST_VALUE = 100;
const LONGEST_USERNAME = 64;
/** What is left of an accent that was saved in one encoding and opened in another. */
const GARBLED = /\uFFFD|[ÃÂ][\u0080-\u00BF]|â€|\p{L}\?+\p{L}/u;

/** Reads each row, checks it, and joins the rows of a learner who is listed once for each class. */
export function collectLearners(rows: Row[], read: (row: Row) => LearnerFields | null): Roster {
  const roster: Required<Roster> = { learners: [], problems: [], drafts: new Map() };
  const known = new Map<string, RosterLearner>();
  for (const row of rows) {
    const firstName = row.cells.filter(Boolean).join(", ");
    let learner: RosterLearner = {
      line: row.line,
      firstName,
      lastName: null,
      grade: null,
      ...NO_DETAILS,
    };
    try {
      const fields = read(row);
      if (!fields) continue;
      learner = { line: row.line, ...fields, grade: null };
      learner.grade = readGrade(fields.grade);
      validateLearner(learner);
      if (joinEarlier(learner, known)) continue;
      for (const [key] of identities(learner)) known.set(key, learner);
      roster.learners.push(learner);
    } catch (error) {
      if (!(error instanceof RosterError)) throw error;
      roster.problems.push({ line: row.line, message: error.message });
      roster.drafts.set(row.line, learner);
    }
  }
  if (roster.learners.length + roster.problems.length === 0)
    throw new RosterError("The roster lists no learners.");
  return roster;
}

export function validateLearner({
  firstName,
  lastName,
  username,
  email,
  classes,
  externalId,
}: RosterLearner): void {
  if (firstName === "") throw new RosterError("The first name is missing.");
  for (const value of [firstName, lastName, username, email, externalId, ...(classes ?? [])]) {
    if (value === null) continue;
    if (value.length > LONGEST_VALUE) {
      throw new RosterError(`“${value.slice(0, 30)}…” is longer than ${LONGEST_VALUE} characters.`);
    }
    if (FORMULA_ERROR.test(value)) {
      throw new RosterError(`“${value}” is a spreadsheet's error. Type what belongs there.`);
    }
    if (GARBLED.test(value)) {
      throw new RosterError(
        `“${value}” has lost its accents. Retype it, and save the file as CSV UTF-8.`,
      );
    }
  }
  const rounded = [username, externalId].find((value) => /^\d[.,]\d+E\+\d+$/i.test(value ?? ""));
  if (rounded)
    throw new RosterError(`A spreadsheet has rounded “${rounded}”. Format that column as text.`);
  if (username !== null && (username.includes(" ") || username.length > LONGEST_USERNAME)) {
    throw new RosterError(
      `The username “${username}” must have no spaces and at most ${LONGEST_USERNAME} characters.`,
    );
  }
  if (email !== null && !/^[^\s@]+@[^\s@]+$/.test(email))
    throw new RosterError(`“${email}” is not an e-mail address.`);
}

/** Each thing that must differ between two learners, with what to call it. */
function identities(learner: RosterLearner): [key: string, label: string][] {
  const values: [string, string | null][] = [
    ["username", learner.username],
    ["student id", learner.externalId],
  ];
  if (values.every(([, value]) => value === null)) values.push(["name", fullName(learner)]);
  // Brothers and sisters may share an address, so it only tells namesakes apart.
  const tiebreak = (kind: string): string =>
    kind === "name" ? `${learner.email} ${learner.grade}` : "";
  return values.flatMap(([kind, value]): [string, string][] =>
    value === null
      ? []
      : [[`${kind} ${value} ${tiebreak(kind)}`.toLowerCase(), `${kind} “${value}”`]],
  );
}

function joinEarlier(learner: RosterLearner, known: Map<string, RosterLearner>): boolean {
  const ids = identities(learner);
  const [key, label] = ids.find(([each]) => known.has(each)) ?? [];
  const earlier = known.get(key ?? "");
  if (!earlier) return false;
  const identified =
    learner.username !== null || learner.externalId !== null || learner.email !== null;
  const same =
    ids.every(([each]) => known.get(each) === earlier) &&
    fullName(earlier) === fullName(learner) &&
    earlier.grade === learner.grade;
  if (!identified || !same) {
    const advice = identified ? "" : " If they are two learners, add an initial or a username.";
    throw new RosterError(`The ${label} is on line ${earlier.line} already.${advice}`);
  }
  earlier.classes &&= [...new Set([...earlier.classes, ...(learner.classes ?? [])])];
  return true;
}
