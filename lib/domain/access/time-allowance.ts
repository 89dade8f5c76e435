export const TIME_ALLOWANCES = ["standard", "timeAndAHalf", "double", "untimed"] as const;
export type TimeAllowance = (typeof TIME_ALLOWANCES)[number];

export const TIME_ALLOWANCE_NAMES: Record<TimeAllowance, string> = {
  standard: "Standard time",
  timeAndAHalf: "Time and a half",
  double: "Double time",
  untimed: "Untimed",
};

/** What each time limit is multiplied by; null when there is no limit. */
export const TIME_FACTORS: Record<TimeAllowance, number | null> = {
  standard: 1,
  timeAndAHalf: 1.5,
  double: 2,
  untimed: null,
};

/** What staff chose, else untimed for Kindergarten and grade 1. */
export function resolveTimeAllowance(
  chosen: TimeAllowance | null,
  schoolGrade: number | null,
): TimeAllowance {
  return chosen ?? (schoolGrade !== null && schoolGrade <= 1 ? "untimed" : "standard");
}
