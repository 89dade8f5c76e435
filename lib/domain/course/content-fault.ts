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

export function required<T>(value: T | undefined, field: string): T {
  if (value === undefined) throw new SourceError(field, `needs “${field}”`);
  return value;
}

export function asList(value: string | string[] | undefined): string[] {
  return value === undefined ? [] : [value].flat();
}
