const LETTERS_WITHOUT_ACCENT: Record<string, string> = {
  ß: "ss",
  æ: "ae",
  œ: "oe",
  ø: "o",
  ł: "l",
  đ: "d",
  ı: "i",
};
const LONGEST_PART = 12;

function plainLetters(name: string): string {
  return [...name.toLowerCase().normalize("NFKD")]
    .map((letter) => LETTERS_WITHOUT_ACCENT[letter] ?? letter)
    .join("")
    .replace(/[^a-z]/g, "")
    .slice(0, LONGEST_PART);
}

/** `zoe.obrien`: only what every keyboard has. */
export function usernameStem(firstName: string, lastName: string | null): string {
  // Of a double name, the first half is enough for a child to type.
  const parts = [firstName.split(" ")[0], lastName?.split(/,|(?<=\p{L}{4})[ -]/u)[0]];
  return (
    parts
      .map((part) => plainLetters(part ?? ""))
      .filter(Boolean)
      .join(".") || "learner"
  );
}

/** Hands out the stem, then the stem with 2, 3 and so on, skipping whatever is taken. */
export function usernameMaker(isTaken: (username: string) => boolean): (stem: string) => string {
  const nextNumber = new Map<string, number>();
  const numbered = (stem: string, number: number): string => (number > 1 ? stem + number : stem);
  return (stem) => {
    let number = nextNumber.get(stem) ?? 1;
    while (isTaken(numbered(stem, number))) number++;
    nextNumber.set(stem, number + 1);
    return numbered(stem, number);
  };
}
