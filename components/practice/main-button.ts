// What the button that hands an answer in has in common between practice and tests.
import type { MouseEvent } from "react";

/** A child who cannot read the button still needs to see that it comes next. */
export const BECKONING_LOOK = "animate-pop ring-6 ring-sun-300";

/** The second half of a double click would skip the feedback, or land on the next problem. */
export function isRepeatClick({ detail, nativeEvent }: MouseEvent): boolean {
  return detail > 1 && (nativeEvent as PointerEvent).pointerType === "mouse";
}
