import { stringify } from "csv-stringify/sync";
import type { Sheet } from "@/lib/domain/reports/sheets";

/** Excel needs the byte order mark to read accents, and runs text that starts like a formula. */
export function writeCsv(sheet: Sheet): string {
  return stringify(sheet, {
    bom: true,
    escape_formulas: true,
    quoted_string: true,
    record_delimiter: "windows",
  });
}
