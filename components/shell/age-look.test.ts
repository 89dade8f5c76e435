import { expect, test } from "vitest";
import { ageLook } from "./age-look";

test("only high-school learners get the older look", () => {
  const looks = [null, 0, 8, 9, 12].map((schoolGrade) => "data-teen" in ageLook({ schoolGrade }));
  expect(looks).toEqual([false, false, false, true, true]);
  expect(ageLook()).toEqual({});
});
