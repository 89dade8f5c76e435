import type { Actor } from "@/lib/domain/access/actor";
import { isHighSchoolGrade } from "@/lib/domain/course/grades";

/** For a layout's outermost element. It turns on the `teen:` styles, in dialogs too. */
export function ageLook(actor?: Pick<Actor, "schoolGrade">): { "data-teen"?: true } {
  return isHighSchoolGrade(actor?.schoolGrade ?? 0) ? { "data-teen": true } : {};
}
