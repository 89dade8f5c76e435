import { createHash } from "node:crypto";
import type { Problem } from "@/lib/domain/problems/problem";
import type { Db } from "../context";
import type { Prisma } from "../database/generated/client";

const hashes = new WeakMap<Problem, string>();
// A version never changes, so this cache cannot go stale. The course bounds its size.
const versions = new Map<string, Problem>();

export function problemHash(problem: Problem): string {
  let hash = hashes.get(problem);
  if (!hash) {
    hash = createHash("sha256").update(JSON.stringify(problem)).digest("base64url").slice(0, 22);
    hashes.set(problem, hash);
    versions.set(hash, problem);
  }
  return hash;
}

/** Call this with whatever stores a hash, in the same transaction. */
export async function storeProblemVersions(db: Db, problems: Iterable<Problem>): Promise<void> {
  const data = [...new Set(problems)]
    .map((problem) => ({
      hash: problemHash(problem),
      problemId: problem.id,
      body: problem as unknown as Prisma.InputJsonObject,
    }))
    // One order for everyone, so that two learners who store the same problems cannot deadlock.
    .sort((a, b) => a.hash.localeCompare(b.hash));
  await db.problemVersion.createMany({ data, skipDuplicates: true });
}

/** The problem as it was when its hash was stored, whatever the course says now. */
export async function problemVersion(db: Db, hash: string): Promise<Problem> {
  let problem = versions.get(hash);
  if (!problem) {
    const row = await db.problemVersion.findUniqueOrThrow({ where: { hash } });
    problem = row.body as unknown as Problem;
    versions.set(hash, problem);
  }
  return problem;
}

/** Fetches in one query those that `problemVersion` would fetch one by one. */
export async function preloadProblemVersions(db: Db, hashes: string[]): Promise<void> {
  const missing = [...new Set(hashes)].filter((hash) => !versions.has(hash));
  if (missing.length === 0) return;
  const rows = await db.problemVersion.findMany({ where: { hash: { in: missing } } });
  for (const { hash, body } of rows) versions.set(hash, body as unknown as Problem);
}
