export const MAX_ROSTER_ROWS = 50_000;
export const MAX_ROSTER_BYTES = 20 * 1024 * 1024;

/** One learner as a file describes them. Null is whatever the file lacks. */
export interface RosterLearner {
  line: number;
  username: string | null;
  firstName: string;
  lastName: string | null;
  grade: number | null;
  classes: string[] | null;
  email: string | null;
  /** The student system's own id, which finds the learner again after a change of name. */
  externalId: string | null;
}

export interface RosterProblem {
  /** Null when it concerns the whole file. */
  line: number | null;
  message: string;
}

/** A line with a problem gives no learner. */
export interface Roster {
  learners: RosterLearner[];
  problems: RosterProblem[];
  /** What could be read of each line with a problem, for the preview to offer for mending. */
  drafts?: Map<number, RosterLearner>;
}

export interface Row {
  line: number;
  cells: string[];
}

/** Stops the reading of one row or, when nothing catches it sooner, of the file. */
export class RosterError extends Error {
  constructor(
    message: string,
    readonly line: number | null = null,
  ) {
    super(message);
  }
}

export function tooManyRows(): RosterError {
  return new RosterError("The roster has more than 50,000 rows. Split it into smaller files.");
}

export function tooLarge(): RosterError {
  return new RosterError(
    "The roster is larger than 20 MB, or unpacks to more. Split it into smaller files.",
  );
}
