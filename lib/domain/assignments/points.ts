import { toHundredths } from "../scoring/score";
import { sumOf } from "../sum-of";
import { FULL_POINTS, MAX_POINTS, type Row, type Week, withRow, withSubject } from "./week";

/** Splits points by weight. Rounding the running total makes the shares add up exactly. */
export function sharePoints(points: number, weights: number[]): number[] {
  const total = sumOf(weights, (weight) => weight);
  let [weightSoFar, given] = [0, 0];
  return weights.map((weight) => {
    weightSoFar += weight;
    const share = toHundredths(toHundredths((points * weightSoFar) / total) - given);
    given += share;
    return share;
  });
}

/** Stores a row with `earned` of its points. Points are never taken back, and stop at the limit. */
export function earn(week: Week, row: Row, earned: number, now: Date): Week {
  const gain = Math.min(toHundredths(earned) - row.earned, MAX_POINTS - week.points);
  if (gain <= 0) return withRow(week, row);
  const points = toHundredths(week.points + gain);
  const paid: Week = {
    ...withRow(week, { ...row, earned: toHundredths(row.earned + gain) }),
    points,
    completedAt: week.completedAt ?? (points >= FULL_POINTS ? now : null),
  };
  const before = week.subjects[row.subject]?.points ?? 0;
  return withSubject(paid, row.subject, { points: toHundredths(before + gain) });
}
