import type { Item, Problem } from "../problems/problem";
import { compileItems, type Library, passageItem } from "./compile-items";
import { compilePart } from "./compile-part";
import { asList, required, SourceError } from "./content-fault";
import type { ProblemSource } from "./source-schemas";

export interface ProblemHome {
  /** Goes before the problem's own id, to make it unique in the course. */
  idPrefix: string;
  skillId: string;
  pool: Problem["pool"];
}

export function compileProblem(
  source: ProblemSource,
  home: ProblemHome,
  library: Library,
): Problem {
  const passages = asList(source.passage).map((id) => findPassage(id, home.pool, library));
  const parts = (
    source.parts ?? [
      { ...source, type: required(source.type, "type"), ask: required(source.ask, "ask") },
    ]
  ).map((part) => compilePart(part, library));
  const lead: Item[] = source.parts && source.ask ? [{ kind: "markdown", text: source.ask }] : [];
  const shared = source.parts ? compileItems(source, library) : [];
  return {
    id: `${home.idPrefix}.${source.id}`,
    skillId: home.skillId,
    type: required(parts[0], "parts").type,
    pool: home.pool,
    items: [...passages, ...lead, ...shared],
    parts,
    silent: source.silent ?? [],
    hints: compileHints(source, home.pool),
    why: source.why,
  };
}

function compileHints(source: ProblemSource, pool: Problem["pool"]): string[] {
  if (pool === "test") return [];
  if (pool === "assisted") return required(source.hints, "hints");
  return source.hints ?? [required(source.hint, "hint")];
}

function findPassage(id: string, pool: Problem["pool"], library: Library): Item {
  const passage = library.passages.get(id);
  if (!passage) throw new SourceError("passage", `there is no passage “${id}” in this grade`);
  if ((passage.use === "test") !== (pool === "test")) {
    throw new SourceError("passage", `“${id}” is for ${passage.use} only`);
  }
  return passageItem(passage);
}
