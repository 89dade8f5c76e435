import { strFromU8, strToU8, unzipSync, zipSync } from "fflate";
import readWorkbook from "read-excel-file/node";
import { findHeader } from "@/lib/domain/roster/columns";
import { RosterError, type Row } from "@/lib/domain/roster/roster";
import { toRows } from "./split-rows";

const ERROR_CELL = /(<(?:\w+:)?c\s[^<>]*\bt=)(["'])e\2/g;

/** The reader takes a failed formula's cell for an empty one, which would hide the failure. */
function withErrorsAsText(workbook: Buffer): Buffer {
  const files = unzipSync(workbook, { filter: ({ name }) => /\.(xml|rels)$/i.test(name) });
  let changed = false;
  for (const [name, data] of Object.entries(files)) {
    const xml = strFromU8(data);
    const retyped = xml.replace(ERROR_CELL, '$1"str"');
    if (retyped === xml) continue;
    files[name] = strToU8(retyped);
    changed = true;
  }
  return changed ? Buffer.from(zipSync(files, { level: 0 })) : workbook;
}

function cellText(cell: unknown): string {
  return cell instanceof Date ? (cell.toJSON()?.slice(0, 10) ?? "") : String(cell ?? "");
}

/** The rows of the one sheet that holds the roster. The workbook must have passed `unzip`. */
export async function readSheet(bytes: Buffer): Promise<Row[]> {
  const workbook = await readWorkbook(withErrorsAsText(bytes)).catch(() => {
    throw new RosterError("The workbook is damaged. Save it again as .xlsx or CSV.");
  });
  const sheets = workbook.map(({ sheet, data }) => ({
    name: sheet,
    rows: toRows(data.map((cells, index) => ({ line: index + 1, cells: cells.map(cellText) }))),
  }));
  const headed = sheets.filter(({ rows }) => findHeader(rows));
  const [only, ...others] =
    headed.length > 0 ? headed : sheets.filter(({ rows }) => rows.length > 0);
  if (only && others.length > 0) {
    const names = [only, ...others].map(({ name }) => `“${name}”`).join(", ");
    throw new RosterError(
      `Several sheets could be the roster: ${names}. Import one sheet at a time.`,
    );
  }
  return only?.rows ?? [];
}
