import { FORMULA_ERROR, unlessBlank } from "./cells";
import { collectLearners, type LearnerFields, NO_DETAILS } from "./collect-learners";
import { type Columns, type Field, headingKey, readColumns } from "./columns";
import { splitName } from "./names";
import { type Roster, RosterError, type Row } from "./roster";

/** Totals, page numbers and comments, and the rows that Google Classroom puts under its header. */
const NOT_A_LEARNER =
  /^((grand |sub)?total|count|page \d+|date|points|class average)\b|^#|^[-=_ :|]+$/i;
const LEARNER_ROLE = /^(student|learner|pupil)?$/i;

/** Reads the rows under a header by their columns' names. */
export function readTable(rows: Row[], header: Row): Roster {
  const columns = readColumns(header);
  const headerKey = header.cells.map(headingKey).join("");
  const width = header.cells.length;
  return collectLearners(
    rows.filter((row) => row.line > header.line),
    ({ cells }) => {
      if (cells.map(headingKey).join("") === headerKey) return null;
      if (cells.slice(width).some(Boolean)) {
        throw new RosterError(
          "This line has more columns than the header. Put quotes around a name with a comma.",
        );
      }
      return readRow(cells, columns);
    },
  );
}

function readRow(cells: string[], columns: Columns): LearnerFields | null {
  const cell = (field: Field): string | undefined => {
    const column = columns[field];
    return column === undefined ? undefined : (cells[column] ?? "");
  };
  const name =
    columns.firstName === undefined
      ? splitName(cell("fullName") ?? "")
      : { firstName: cell("firstName") ?? "", lastName: cell("lastName") || null };
  const filled = cells.filter(Boolean);
  const wholeName = [name.firstName, name.lastName].every((part) => /^\p{L}\D*$/u.test(part ?? ""));
  const [lead = ""] = filled;
  if (!wholeName && NOT_A_LEARNER.test(lead) && !FORMULA_ERROR.test(lead)) return null;
  if (!LEARNER_ROLE.test(cell("role") ?? "")) return null;
  if (filled.length === 1 && name.lastName === null && Object.keys(columns).length > 2) {
    throw new RosterError(`“${lead}” stands alone on this line. Complete the row or remove it.`);
  }
  const classes = cell("classes")
    ?.split(";")
    .flatMap((each) => unlessBlank(each.trim()) ?? []);
  return {
    ...name,
    username: unlessBlank(cell("username")),
    grade: cell("grade"),
    classes: classes ?? null,
    email: unlessBlank(cell("email")),
    externalId: unlessBlank(cell("externalId")),
  };
}

const LIST_MARKER = /^(\d+[.)]|[-•*])\s+/;

/** A list of names with no header, one a row. */
export function readNameList(rows: Row[]): Roster {
  return collectLearners(rows, ({ cells }) => {
    const filled = cells.filter(Boolean);
    const text = (filled[0] ?? "").replace(LIST_MARKER, "").replace(/^"(.*)"$/, "$1");
    if (filled.length > 1 || /[\d@;|_]/.test(text) || !/\p{L}/u.test(text)) {
      throw new RosterError(
        "This is not just a name. For several columns, add a header such as First name, Last name, Grade.",
      );
    }
    return { ...splitName(text), ...NO_DETAILS };
  });
}
