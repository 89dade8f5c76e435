import type { ContentFault } from "@/lib/domain/course/content-fault";
import type { CourseReading } from "../read-course";

/** One kind of check over everything that was read. */
export type Check = (reading: CourseReading) => ContentFault[];

/** A fault at the skill, problem, passage or word with this id. */
export function faultAt(reading: CourseReading, id: string, message: string): ContentFault {
  return { ...(reading.places.get(id) ?? { file: id, path: [] }), message };
}

export function wordsIn(text: string): string[] {
  return text.match(/[\p{L}\p{N}]+(?:['’-][\p{L}\p{N}]+)*/gu) ?? [];
}

/** Every text inside a parsed file, mapping keys included, with the path to it. */
export function* textsIn(
  value: unknown,
  path: ContentFault["path"] = [],
): Generator<{ text: string; path: ContentFault["path"]; isKey: boolean }> {
  if (typeof value === "string") yield { text: value, path, isKey: false };
  else if (Array.isArray(value)) {
    for (const [index, item] of value.entries()) yield* textsIn(item, [...path, index]);
  } else if (value && typeof value === "object") {
    for (const [key, item] of Object.entries(value)) {
      yield { text: key, path: [...path, key], isKey: true };
      yield* textsIn(item, [...path, key]);
    }
  }
}
