import { localDay } from "@/lib/domain/access/local-day";
import { fullName } from "@/lib/domain/classes/names";
import type { FaultReport } from "@/lib/domain/course/review";
import type { ReportReason } from "@/lib/domain/practice/views";
import { requireAccess } from "../access/require-access";
import { visibleUsers } from "../access/scope";
import type { Context } from "../context";
import { currentCourse } from "../course/current-course";
import { problemHash } from "../course/problem-versions";
import { notFound } from "../errors";
import { type Complaint, saveProblemReport } from "../practice/report-problem";
import { MAY_REVIEW_PROBLEMS, requireProblem } from "./skill-problems";

const MOST_REPORTS = 200;

/** The reports that nobody has dealt with, newest first. */
export async function listFaultReports(
  { db, actor }: Context,
  skillId?: string,
): Promise<(FaultReport & { skillName: string })[]> {
  requireAccess(actor, MAY_REVIEW_PROBLEMS);
  const rows = await db.problemReport.findMany({
    where: { reporter: visibleUsers(actor), skillId, resolvedAt: null },
    include: { reporter: { select: { firstName: true, lastName: true } } },
    orderBy: { createdAt: "desc" },
    take: MOST_REPORTS,
  });
  return rows.map((row) => ({
    id: row.id,
    skillId: row.skillId,
    skillName: currentCourse().skills.get(row.skillId)?.name ?? row.skillId,
    problemId: row.problemId,
    reason: row.reason as ReportReason,
    note: row.note,
    reporterName: fullName(row.reporter),
    day: localDay(row.createdAt, actor.organization.timeZone),
  }));
}

export function reportReviewedProblem(
  ctx: Context,
  skillId: string,
  problemId: string,
  complaint: Complaint,
): Promise<void> {
  const problem = requireProblem(ctx, skillId, problemId);
  return saveProblemReport(
    ctx,
    { skillId, problemId, problemHash: problemHash(problem) },
    complaint,
  );
}

export async function resolveFaultReport({ db, actor, now }: Context, id: string): Promise<void> {
  requireAccess(actor, MAY_REVIEW_PROBLEMS);
  const { count } = await db.problemReport.updateMany({
    where: { reporter: visibleUsers(actor), id },
    data: { resolvedAt: now },
  });
  if (count === 0) throw notFound("Report");
}
