/** Some learners have no last name. */
export function fullName(person: { firstName: string; lastName: string | null }): string {
  return `${person.firstName} ${person.lastName ?? ""}`.trim();
}

/** "1 learner", "28 learners". */
export function countOf(count: number, one: string, many = `${one}s`): string {
  return `${count.toLocaleString("en-US")} ${count === 1 ? one : many}`;
}

const ALPHABET = new Intl.Collator("en");

/** For a class list. The embedded database sorts by bytes, which puts “de la Cruz” and “Álvarez” last. */
export function byName<Person extends { firstName: string; lastName: string }>(
  one: Person,
  other: Person,
): number {
  return (
    ALPHABET.compare(one.lastName, other.lastName) ||
    ALPHABET.compare(one.firstName, other.firstName)
  );
}
