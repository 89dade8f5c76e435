import { isUtf8 } from "node:buffer";
import iconv from "iconv-lite";
import { RosterError } from "@/lib/domain/roster/roster";

/** What Excel's “CSV”, “CSV (Macintosh)” and “CSV (MS-DOS)” save in. */
const LEGACY_ENCODINGS = ["windows-1252", "macintosh", "cp850"];

/** Accents and apostrophes that stand where names have them. */
const NATURAL = /[A-Za-z][à-ÿ](?![A-Z])|(?<![A-Za-z])[À-Ý][a-z]|[A-Za-z]’(?=[A-Z]|s\b)/g;
const SNIFFED_BYTES = 200;

export function decodeText(bytes: Buffer): string {
  const text = decode(bytes);
  if (text.includes("\0"))
    throw new RosterError("This is not a roster. Use a CSV, xlsx or OneRoster zip file.");
  return text.replace(/\r\n?/g, "\n");
}

function decode(bytes: Buffer): string {
  const start = bytes.subarray(0, SNIFFED_BYTES);
  const zeros = start.filter((byte) => byte === 0).length;
  const marked = ["fffe", "feff"].includes(start.toString("hex", 0, 2));
  if (marked || zeros > start.length / 3) return iconv.decode(bytes, "utf-16");
  if (isUtf8(bytes)) return iconv.decode(bytes, "utf-8");

  // Line by line, because files get pasted together from different sources.
  const lines = bytes
    .toString("latin1")
    .split("\n")
    .map((line) => Buffer.from(line, "latin1"));
  const encoding = likeliestEncoding(Buffer.concat(lines.filter((line) => !isUtf8(line))));
  return lines.map((line) => iconv.decode(line, isUtf8(line) ? "utf-8" : encoding)).join("\n");
}

function likeliestEncoding(bytes: Buffer): string {
  const score = (encoding: string): number =>
    iconv.decode(bytes, encoding).match(NATURAL)?.length ?? 0;
  return LEGACY_ENCODINGS.reduce((best, next) => (score(next) > score(best) ? next : best));
}
