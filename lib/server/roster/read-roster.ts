import { findHeader } from "@/lib/domain/roster/columns";
import {
  ONE_ROSTER_FILES,
  type OneRosterTables,
  readOneRoster,
} from "@/lib/domain/roster/read-one-roster";
import { readNameList, readTable } from "@/lib/domain/roster/read-table";
import {
  MAX_ROSTER_BYTES,
  MAX_ROSTER_ROWS,
  type Roster,
  RosterError,
  type Row,
  tooLarge,
} from "@/lib/domain/roster/roster";
import { decodeText } from "./decode-text";
import { readSheet } from "./read-sheet";
import { sniffDelimiter, splitRows } from "./split-rows";
import { isZip, unzip } from "./unzip";

const OLD_EXCEL_SIGNATURE = "d0cf11e0";
/** A learner takes a row of enrollments.csv for each class. */
const MAX_ENROLLMENT_ROWS = 10 * MAX_ROSTER_ROWS;

/** Reads pasted names, CSV, xlsx or a OneRoster zip, going by the content and not the file's name. */
export async function readRoster(bytes: Buffer): Promise<Roster> {
  try {
    if (bytes.length > MAX_ROSTER_BYTES) throw tooLarge();
    if (bytes.toString("hex", 0, 4) === OLD_EXCEL_SIGNATURE) {
      throw new RosterError(
        "This workbook is in the old .xls format or has a password. Save it as .xlsx or CSV.",
      );
    }
    return isZip(bytes) ? await readZip(bytes) : readText(bytes);
  } catch (error) {
    if (!(error instanceof RosterError)) throw error;
    return { learners: [], problems: [{ line: error.line, message: error.message }] };
  }
}

function readRows(rows: Row[]): Roster {
  const header = findHeader(rows);
  return header ? readTable(rows, header.row) : readNameList(rows);
}

function readText(bytes: Buffer): Roster {
  const text = decodeText(bytes);
  return readRows(splitRows(text, sniffDelimiter(text) ?? "\t"));
}

async function readZip(bytes: Buffer): Promise<Roster> {
  const files = unzip(bytes);
  if (files.has("xl/workbook.xml")) return readRows(await readSheet(bytes));
  const find = (name: string): Buffer | undefined =>
    [...files].find(([path]) => path.split(/[\\/]/).at(-1) === `${name}.csv`)?.[1];

  const students = find("students");
  if (!find("users") && students) return readText(students);
  if (!find("users")) throw new RosterError("The zip holds no users.csv or students.csv.");
  const tables: OneRosterTables = {};
  for (const name of ONE_ROSTER_FILES) {
    const file = find(name);
    const limit = name === "enrollments" ? MAX_ENROLLMENT_ROWS : MAX_ROSTER_ROWS;
    if (file) tables[name] = splitRows(decodeText(file), ",", limit);
  }
  return readOneRoster(tables);
}
