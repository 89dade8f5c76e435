import { CsvError, parse } from "csv-parse/sync";
import { tidyCell } from "@/lib/domain/roster/cells";
import { findHeader } from "@/lib/domain/roster/columns";
import { MAX_ROSTER_ROWS, RosterError, type Row, tooManyRows } from "@/lib/domain/roster/roster";

const DELIMITERS = [",", "\t", ";", "|"];
const SNIFFED_ROWS = 40;

/** Tidies cells and drops empty rows. The limit allows for the header. */
export function toRows(lines: Row[], limit = MAX_ROSTER_ROWS): Row[] {
  const rows = lines
    .map(({ line, cells }) => ({ line, cells: cells.map(tidyCell) }))
    .filter(({ cells }) => cells.some(Boolean));
  if (rows.length > limit + 1) throw tooManyRows();
  return rows;
}

function parseLines(text: string, delimiter: string, most: number): Row[] {
  const rows: Row[] = [];
  let lastLine = 0;
  try {
    parse(text, {
      delimiter,
      record_delimiter: "\n",
      relax_quotes: true,
      relax_column_count: true,
      ltrim: delimiter !== "\t",
      on_record(cells: string[], { lines }) {
        if (cells.some(Boolean)) rows.push({ line: lastLine + 1, cells });
        lastLine = lines;
        // Only kept records count toward `to`, so empty lines cannot use up the limit.
        return cells.some(Boolean) ? [] : null;
      },
      to: most,
    });
  } catch (error) {
    if (!(error instanceof CsvError)) throw error;
    // While sniffing, a wrong delimiter may well trip over a quote.
    if (most > SNIFFED_ROWS)
      throw new RosterError("A quotation mark on this line is not closed.", lastLine + 1);
  }
  return rows;
}

/** The delimiter under which the top of the text has the fullest header, or null with no header. */
export function sniffDelimiter(text: string): string | null {
  const counts = DELIMITERS.map(
    (delimiter) => findHeader(toRows(parseLines(text, delimiter, SNIFFED_ROWS)))?.fieldCount ?? 0,
  );
  const most = Math.max(...counts);
  // Under a lone “Name” heading, a comma belongs to the name.
  if (most === 1 && counts.every((count) => count === 1)) return "\t";
  return most === 0 ? null : (DELIMITERS[counts.indexOf(most)] ?? null);
}

export function splitRows(text: string, delimiter: string, limit = MAX_ROSTER_ROWS): Row[] {
  const lines = parseLines(text, delimiter, limit + 2);
  if (lines.length > limit + 1) throw tooManyRows();
  return toRows(lines, limit);
}
