import { z } from "zod";
import { TOP_GRADE } from "@/lib/domain/course/grades";
import { PROGRAM_ID, SECTION_TYPES } from "@/lib/domain/course/subjects";

/** Ids that began life in an address may arrive as digits in a string. */
export function wholeNumber(min: number, max: number): z.ZodType<number, number | string> {
  const error = `must be a whole number from ${min} to ${max}`;
  const digits = z
    .string()
    .regex(/^\d{1,9}$/)
    .transform(Number);
  return z
    .union([z.number(), digits], { error })
    .pipe(z.int({ error }).min(min, { error }).max(max, { error }));
}

export const gradeId = wholeNumber(0, TOP_GRADE).describe("0 is Kindergarten.");
export const chapterId = wholeNumber(1, 999);
export const sectionType = z.enum(SECTION_TYPES);
export const programId = wholeNumber(PROGRAM_ID, PROGRAM_ID).optional();
export const skillId = z.string().min(1).max(200);
export const workPath = wholeNumber(1, 2)
  .nullish()
  .describe("1 for an assigned task, 2 for extra work.");
