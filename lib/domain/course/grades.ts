export const KINDERGARTEN = 0;
export const TOP_GRADE = 12;
export const GRADES = Array.from({ length: TOP_GRADE + 1 }, (_, grade) => grade);

const LITERATURE_TITLES: Record<number, string> = {
  9: "Honors World Literature",
  10: "Honors British Literature",
  11: "Honors American Literature",
};

const ORDINAL_RULES = new Intl.PluralRules("en-US", { type: "ordinal" });
const ORDINAL_ENDINGS: Record<string, string> = { one: "st", two: "nd", few: "rd" };

export function ordinal(number: number): string {
  return `${number}${ORDINAL_ENDINGS[ORDINAL_RULES.select(number)] ?? "th"}`;
}

/** “Kindergarten” or “Grade 4”. */
export function gradeName(grade: number): string {
  return grade === KINDERGARTEN ? "Kindergarten" : `Grade ${grade}`;
}

/** “K” or “4”. */
export function gradeShortName(grade: number): string {
  return grade === KINDERGARTEN ? "K" : String(grade);
}

/** The heading of a grade's course. */
export function gradeTitle(grade: number): string {
  if (grade === KINDERGARTEN) return gradeName(grade);
  return LITERATURE_TITLES[grade] ?? `${ordinal(grade)} Grade`;
}

export function schoolStage(grade: number): string {
  if (grade < 6) return "Elementary School";
  return isHighSchoolGrade(grade) ? "High School" : "Middle School";
}

export function isHighSchoolGrade(grade: number): boolean {
  return grade >= 9;
}

/** K–2 get larger type and speech. */
export function isEarlyGrade(grade: number): boolean {
  return grade <= 2;
}

/** K and 1 may not read yet. */
export function isPreReaderGrade(grade: number): boolean {
  return grade <= 1;
}
