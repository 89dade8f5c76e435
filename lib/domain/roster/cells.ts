import { GRADES } from "../course/grades";
import { RosterError } from "./roster";

/** Drops invisible characters, and the wrappers that keep a spreadsheet from changing a value. */
export function tidyCell(cell: string): string {
  return cell
    .normalize("NFC")
    .replace(/[\u200B\u200E\u200F\u2060\uFEFF\u00AD]/g, "")
    .replace(/[\s\p{Cc}]+/gu, " ")
    .trim()
    .replace(/^="(.*)"$/, "$1")
    .replace(/^'(?=[\d=+@-])/, "");
}

const PLACEHOLDER = /^(-+|—|–|\?|#?n\/a|null|none|tbd)?$/i;

/** For anything but a name: there are people called Null. */
export function unlessBlank(cell: string | undefined): string | null {
  return cell === undefined || PLACEHOLDER.test(cell) ? null : cell;
}

/** What a spreadsheet shows in place of a formula that failed. */
export const FORMULA_ERROR = /^#(N\/A|NAME\?|(REF|VALUE|DIV\/0|NUM|NULL|SPILL|CALC|ERROR)!)$/;

const GRADE_WORDS = [
  /^(k|kg|kn|kdg|0k|kinder|kindergarten|kindergarden)$/,
  ...["one|first", "two|second", "three|third", "four|fourth", "five|fifth", "six|sixth"],
  ...["seven|seventh", "eight|eighth", "nine|ninth|freshman", "ten|tenth|sophomore"],
  ...["eleven|eleventh|junior", "twelve|twelfth|senior"],
].map((words) => (typeof words === "string" ? new RegExp(`^(${words})$`) : words));

export function readGrade(cell: string | undefined): number | null {
  const written = unlessBlank(cell);
  if (written === null) return null;
  const bare = written
    .normalize("NFKC")
    .toLowerCase()
    .replace(/^(grade|gr\.?|g)\s*|[\s-]*grade$/g, "");
  const number = /^(\d{1,2}([.,]\d+)?(e\+\d+)?)(st|nd|rd|th)?$/.exec(bare)?.[1]?.replace(",", ".");
  const grade = number ? Number(number) : GRADE_WORDS.findIndex((words) => words.test(bare));
  if (!GRADES.includes(grade)) {
    throw new RosterError(`There is no grade “${written}”. Use K, or a number from 1 to 12.`);
  }
  return grade;
}
