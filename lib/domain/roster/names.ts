import { RosterError } from "./roster";

export interface Name {
  firstName: string;
  lastName: string | null;
}

const SUFFIX = /^(jr|sr|ii|iii|iv)\.?$/i;
const PARTICLE = /^(al|bin|da|de|del|della|der|di|dos|du|el|la|las|le|los|st\.?|van|von)$/i;

/** “First Last” or “Last, First”. A suffix, or a word such as “de”, stays with the last name. */
export function splitName(fullName: string): Name {
  const parts = fullName
    .split(",")
    .map((part) => part.trim())
    .filter(Boolean);
  const suffixes = parts.slice(1).filter((part) => SUFFIX.test(part));
  const [head = "", given, ...extra] = parts.filter((part) => !suffixes.includes(part));
  const withSuffixes = (lastName: string): string => [lastName, ...suffixes].join(", ");
  if (extra.length > 0) {
    throw new RosterError(`“${fullName}” is not one name. Write First Last, or Last, First.`);
  }
  if (given !== undefined) return { firstName: given, lastName: withSuffixes(head) };

  const words = head.split(" ");
  if (words.length === 1) return { firstName: head, lastName: null };
  let start = words.length - 1;
  if (start > 1 && SUFFIX.test(words[start] ?? "")) start--;
  while (start > 1 && PARTICLE.test(words[start - 1] ?? "")) start--;
  return {
    firstName: words.slice(0, start).join(" "),
    lastName: withSuffixes(words.slice(start).join(" ")),
  };
}
