import { RosterError, type Row } from "./roster";

/** The headings of each field, best first, without case, spaces, marks or a leading “student”. */
const HEADINGS = {
  username: ["username", "login", "loginname", "loginid", "user"],
  firstName: ["firstname", "givenname", "first", "forename", "fname", "legalfirstname"],
  lastName: ["lastname", "familyname", "surname", "last", "lname", "legallastname"],
  fullName: ["fullname", "name", "names", "student", "students", "learner", "lastfirst"],
  grade: ["gradelevel", "schoolgrade", "currentgrade", "grade", "grades", "gr"],
  classes: ["class", "classname", "classes", "homeroom", "classroom", "section", "room"],
  email: ["email", "emailaddress"],
  externalId: ["id", "sisid", "sourcedid", "number"],
  role: ["role"],
};

export type Field = keyof typeof HEADINGS;
export type Columns = Partial<Record<Field, number>>;

export function headingKey(heading: string): string {
  return heading.toLowerCase().replace(/\(.*\)|\[.*\]|[^\p{L}\p{N}]/gu, "");
}

function fieldKey(heading: string, field: Field): string | null {
  const key = headingKey(heading);
  const bare = key.replace(/^(student|learner|pupil)s?(?=..)/, "");
  // A bare “ID” or “Number” is often only the row's number, which names another child next year.
  return field === "externalId" && bare === key && key.length < 7 && key !== "sisid" ? null : bare;
}

function matches(cells: string[], field: Field): number[] {
  const keys = cells.map((cell) => fieldKey(cell, field));
  const best = HEADINGS[field].find((heading) => keys.includes(heading));
  return keys.flatMap((key, index) => (key === best ? [index] : []));
}

const FIELDS = Object.keys(HEADINGS) as Field[];
const HEADER_SEARCH_ROWS = 40;

function namedFields(cells: string[]): Field[] {
  const fields = FIELDS.filter((field) => matches(cells, field).length > 0);
  return fields.includes("firstName") || fields.includes("fullName") ? fields : [];
}

/** The row near the top that names the most fields, since a title may stand above it. */
export function findHeader(rows: Row[]): { row: Row; fieldCount: number } | null {
  let best: { row: Row; fieldCount: number } | null = null;
  for (const row of rows.slice(0, HEADER_SEARCH_ROWS)) {
    const fieldCount = namedFields(row.cells).length;
    if (fieldCount > (best?.fieldCount ?? 0)) best = { row, fieldCount };
  }
  return best;
}

export function readColumns(header: Row): Columns {
  const columns: Columns = {};
  for (const field of namedFields(header.cells)) {
    const [first, second] = matches(header.cells, field);
    if (second !== undefined) {
      const heading = header.cells[second];
      throw new RosterError(
        `Two columns are headed “${heading}”. Rename or remove one.`,
        header.line,
      );
    }
    columns[field] = first;
  }
  return columns;
}
