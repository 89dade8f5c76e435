import type { RowView } from "../assignments/views";
import { isOpen } from "../assignments/week";

/** One line of a table: a row, or a chapter's words that are due the same kind of session. */
export interface Line extends RowView {
  /** Empty unless it stands for words. */
  words: string[];
  count: number;
  closedCount: number;
  /** The other ends of the ranges, where its rows differ. */
  lastSeq: number | null;
  highestStart: number;
  highestTarget: number;
}

export function groupRows(rows: RowView[]): Line[] {
  const groups = new Map<string, RowView[]>();
  for (const row of rows) {
    const { grade, chapter, kind, reason, centerLabel, byTeacher } = row;
    const key = isWord(row)
      ? [grade, chapter, kind, reason, centerLabel, byTeacher].join()
      : row.id;
    groups.set(key, [...(groups.get(key) ?? []), row]);
  }
  return [...groups.values()].map(toLine);
}

function isWord(row: RowView): boolean {
  return row.subject === "voc" && row.chapter !== null;
}

function toLine(rows: RowView[]): Line {
  const lead = rows.find(isOpen) ?? rows[0]!;
  const seqs = rows.flatMap(({ seq }) => seq ?? []);
  const [starts, targets] = [rows.map(({ start }) => start), rows.map(({ target }) => target)];
  return {
    ...lead,
    title: (isWord(lead) && lead.chapterName) || lead.title,
    words: isWord(lead) ? rows.map(({ title }) => title) : [],
    count: rows.length,
    closedCount: rows.filter((row) => !isOpen(row)).length,
    points: rows.reduce((sum, { points }) => sum + points, 0),
    earned: rows.reduce((sum, { earned }) => sum + earned, 0),
    seq: seqs.length > 0 ? Math.min(...seqs) : null,
    lastSeq: seqs.length > 0 ? Math.max(...seqs) : null,
    start: Math.min(...starts),
    highestStart: Math.max(...starts),
    target: Math.min(...targets),
    highestTarget: Math.max(...targets),
  };
}
