import type { z } from "zod";

/** Keys and indexes that lead to a value inside a content file. */
export type SourcePath = (string | number)[];

export interface Place {
  file: string;
  path: SourcePath;
}

export interface ContentFault extends Place {
  message: string;
  /** Set when the reader already knows the line; otherwise it is found from `path`. */
  line?: number;
}

/** A mistake in the field being compiled. Whoever knows the file and place turns it into a fault. */
export class SourceError extends Error {
  constructor(
    readonly field: string,
    message: string,
  ) {
    super(message);
  }
}

/** In an author's words. It needs an issue that was parsed with `reportInput`. */
export function describeIssue(issue: z.core.$ZodIssue): string {
  if (issue.input === undefined) return "is missing";
  if (issue.code === "too_small" && issue.origin === "array") {
    return `needs ${issue.exact ? "exactly" : "at least"} ${issue.minimum} in its list`;
  }
  if (issue.code === "too_big" && issue.origin === "array") {
    return `takes ${issue.exact ? "exactly" : "at most"} ${issue.maximum} in its list`;
  }
  return issue.message;
}

export function required<T>(value: T | undefined, field: string): T {
  if (value === undefined) throw new SourceError(field, `needs “${field}”`);
  return value;
}

export function asList(value: string | string[] | undefined): string[] {
  return value === undefined ? [] : [value].flat();
}
