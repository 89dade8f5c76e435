import type { ReportReason } from "@/lib/domain/practice/views";
import type { Context } from "../context";
import { notFound } from "../errors";
import { newId } from "../ids";
import type { ProblemAddress } from "./act-on-problem";
import { loadOwnSession } from "./session-store";

export interface Complaint {
  reason: ReportReason;
  note: string;
}

export interface ReportedProblem {
  skillId: string;
  problemId: string;
  problemHash: string;
}

export async function reportProblemInSession(
  ctx: Context,
  address: ProblemAddress,
  complaint: Complaint,
): Promise<void> {
  const slot = (await loadOwnSession(ctx, address.sessionId)).slots[address.slot];
  if (!slot) throw notFound("Problem");
  await saveProblemReport(ctx, slot, complaint);
}

/** One report per person and version of a problem; a second replaces the first. */
export async function saveProblemReport(
  { db, actor, now }: Context,
  { skillId, problemId, problemHash }: ReportedProblem,
  { reason, note }: Complaint,
): Promise<void> {
  const key = { reporterId: actor.id, problemHash };
  const report = { reason, note, createdAt: now, resolvedAt: null };
  await db.problemReport.upsert({
    where: { reporterId_problemHash: key },
    create: { id: newId(), ...key, skillId, problemId, ...report },
    update: report,
  });
}
