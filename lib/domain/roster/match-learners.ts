import { fullName } from "../classes/names";
import type { RosterLearner } from "./roster";

export interface ImportRow extends RosterLearner {
  /** The importer says that this is not the namesake who is there already. */
  isNew?: boolean;
}

/** A learner in the importer's scope. Nobody else is ever matched. */
export interface KnownLearner {
  id: string;
  username: string;
  firstName: string;
  lastName: string;
  schoolGrade: number | null;
  email: string | null;
  externalId: string | null;
  archived: boolean;
  classKeys: string[];
}

/** A row, and the keys of the classes that it goes into. */
export interface PlacedRow extends ImportRow {
  classKeys: string[];
}

export type Match = KnownLearner | "several";

export function fold(text: string): string {
  return text.normalize("NFKC").trim().toLowerCase();
}

/** Accents, hyphens and apostrophes come and go between exports. */
export function nameKey(name: string): string {
  return fold(name)
    .normalize("NFD")
    .replace(/[\u0300-\u036f\p{P}\s]/gu, "");
}

export function indexBy<T>(
  items: T[],
  keyOf: (item: T) => string | null,
): (key: string | null) => T[] {
  const groups = new Map<string, T[]>();
  for (const item of items) {
    const key = fold(keyOf(item) ?? "");
    if (key && !groups.get(key)?.push(item)) groups.set(key, [item]);
  }
  return (key) => groups.get(fold(key ?? "")) ?? [];
}

export function differ(one: string | null, other: string | null): boolean {
  return one !== null && other !== null && fold(one) !== fold(other);
}

function sharedNames(row: ImportRow, known: KnownLearner): { first: boolean; last: boolean } {
  return {
    first: nameKey(row.firstName) === nameKey(known.firstName),
    last: nameKey(row.lastName ?? "") === nameKey(known.lastName),
  };
}

/** Finds each row's learner by student id, else username, else e-mail, else name within the class. */
export function matchLearners(rows: PlacedRow[], known: KnownLearner[]): Map<PlacedRow, Match> {
  const withId = indexBy(known, (each) => each.externalId);
  const withUsername = indexBy(known, (each) => each.username);
  const withEmail = indexBy(known, (each) => each.email);
  const withName = indexBy(known, (each) => nameKey(fullName(each)));
  const rowsWithEmail = indexBy(rows, (row) => row.email);

  const byUsername = (row: PlacedRow): KnownLearner[] =>
    // With neither name in common it is another child, who must not inherit this one's work.
    withUsername(row.username).filter((each) =>
      Object.values(sharedNames(row, each)).some(Boolean),
    );
  const byEmail = (row: PlacedRow): KnownLearner[] =>
    withEmail(row.email).filter((each, _, holders) => {
      if (sharedNames(row, each).first) return true;
      // Brothers and sisters may share a parent's address; Jon becoming Jonathan is the same child.
      const [one, other] = [nameKey(row.firstName), nameKey(each.firstName)];
      const alone = holders.length === 1 && rowsWithEmail(row.email).length === 1;
      return alone && one.slice(0, 2) === other.slice(0, 2);
    });
  const byName = (row: PlacedRow): KnownLearner[] =>
    withName(nameKey(fullName(row))).filter(
      (each) =>
        !differ(row.email, each.email) && row.classKeys.some((key) => each.classKeys.includes(key)),
    );

  const matches = new Map<PlacedRow, Match>();
  const claimed = new Set<KnownLearner>();
  // Every row gets its turn at a surer sign before any row goes by a weaker one.
  for (const find of [(row: PlacedRow) => withId(row.externalId), byUsername, byEmail, byName]) {
    const claimedEarlier = new Set(claimed);
    for (const row of rows.filter((each) => !each.isNew && !matches.has(each))) {
      const found = find(row).filter(
        (each) => !claimedEarlier.has(each) && !differ(row.externalId, each.externalId),
      );
      const [match, another] =
        found.length > 1 ? found.filter((each) => each.schoolGrade === row.grade) : found;
      if (match && !another) {
        matches.set(row, match);
        claimed.add(match);
      } else if (found.length > 1) matches.set(row, "several");
    }
  }
  return matches;
}
