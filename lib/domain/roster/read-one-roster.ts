import { unlessBlank } from "./cells";
import { collectLearners } from "./collect-learners";
import { headingKey } from "./columns";
import { type Roster, RosterError, type Row } from "./roster";

export const ONE_ROSTER_FILES = ["users", "roles", "classes", "enrollments"] as const;
export type OneRosterTables = Partial<Record<(typeof ONE_ROSTER_FILES)[number], Row[]>>;

interface Table {
  /** Without the rows that are marked as gone. */
  rows: Row[];
  has: (column: string) => boolean;
  cell: (row: Row, column: string) => string;
}

function table(name: string, [header, ...rows]: Row[] = [], required: string[]): Table {
  const indexes = new Map(header?.cells.map((heading, index) => [headingKey(heading), index]));
  const has = (column: string): boolean => indexes.has(column.toLowerCase());
  const cell = (row: Row, column: string): string =>
    row.cells[indexes.get(column.toLowerCase()) ?? -1] ?? "";
  const missing = header && required.find((column) => !has(column));
  if (missing) throw new RosterError(`${name}.csv has no “${missing}” column.`);
  return {
    rows: rows.filter((row) => cell(row, "status").toLowerCase() !== "tobedeleted"),
    has,
    cell,
  };
}

function isStudent(role: string): boolean {
  return role.toLowerCase() === "student";
}

/** OneRoster 1.1 keeps a user's role in users.csv, and 1.2 in roles.csv. Lines are those of users.csv. */
export function readOneRoster(tables: OneRosterTables): Roster {
  const users = table("users", tables.users, ["sourcedId", "givenName", "familyName"]);
  const roles = table("roles", tables.roles, ["userSourcedId", "role"]);
  const enrollments = table("enrollments", tables.enrollments, [
    "classSourcedId",
    "userSourcedId",
    "role",
  ]);
  // An export that leaves out roles.csv still shows its students by their enrollments.
  const roleSource = roles.rows.length > 0 ? roles : enrollments;
  if (!users.has("role") && roleSource.rows.length === 0) {
    throw new RosterError(
      "The zip does not say who the students are. Add roles.csv, or a “role” column to users.csv.",
    );
  }
  const studentIds = new Set(
    roleSource.rows
      .filter((row) => isStudent(roleSource.cell(row, "role")))
      .filter((row) => roleSource.cell(row, "roleType").toLowerCase() !== "secondary")
      .map((row) => roleSource.cell(row, "userSourcedId")),
  );
  const classesOf = classesByUser(tables, enrollments);
  const gradeColumn = users.has("grades") ? "grades" : "grade";

  return collectLearners(users.rows, (row) => {
    const cell = (column: string): string => users.cell(row, column);
    const id = cell("sourcedId");
    const learner = cell("role") === "" ? studentIds.has(id) : isStudent(cell("role"));
    if (!learner || /^(false|0|no)$/i.test(cell("enabledUser"))) return null;
    return {
      username: unlessBlank(cell("username")),
      firstName: cell("givenName"),
      lastName: cell("familyName") || null,
      // With several grades listed, the preview asks which.
      grade: cell(gradeColumn).includes(",") ? undefined : cell(gradeColumn),
      classes: classesOf && [...(classesOf.get(id) ?? [])],
      email: unlessBlank(cell("email")),
      externalId: id || null,
    };
  });
}

function classesByUser(
  tables: OneRosterTables,
  enrollments: Table,
): Map<string, Set<string>> | null {
  if (!tables.classes || !tables.enrollments) return null;
  const titles = classTitles(table("classes", tables.classes, ["sourcedId", "title"]));
  const classesOf = new Map<string, Set<string>>();
  for (const row of enrollments.rows) {
    const title = titles.get(enrollments.cell(row, "classSourcedId"));
    const userId = enrollments.cell(row, "userSourcedId");
    if (title && isStudent(enrollments.cell(row, "role"))) {
      classesOf.set(userId, (classesOf.get(userId) ?? new Set<string>()).add(title));
    }
  }
  return classesOf;
}

/** Sections that share a title are different classes, so each takes its id as well. */
function classTitles({ rows, cell }: Table): Map<string, string> {
  const uses = new Map<string, number>();
  for (const row of rows) uses.set(cell(row, "title"), (uses.get(cell(row, "title")) ?? 0) + 1);
  return new Map(
    rows.map((row) => {
      const [id, title] = [cell(row, "sourcedId"), cell(row, "title")];
      return [id, uses.get(title) === 1 ? title : `${title} (${id})`];
    }),
  );
}
