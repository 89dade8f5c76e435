import type { RowView } from "../assignments/views";
import { isOpen } from "../assignments/week";

type Drawn = "id" | "kind" | "subject" | "grade" | "title" | "seq" | "start" | "target" | "current";
type Progress = "points" | "earned" | "status" | "sets" | "setsDone";
type Notes = "href" | "centerLabel" | "byTeacher" | "reason";

/** One line of a table: a row, or a chapter's words that are due the same kind of session. */
export interface Line extends Pick<RowView, Drawn | Progress | Notes> {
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
    const group = groups.get(key);
    if (group) group.push(row);
    else groups.set(key, [row]);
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
  const { id, kind, subject, grade, current, status, sets, setsDone } = lead;
  const { href, centerLabel, byTeacher, reason } = lead;
  return {
    id,
    kind,
    subject,
    grade,
    current,
    status,
    sets,
    setsDone,
    href,
    centerLabel,
    byTeacher,
    reason,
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
