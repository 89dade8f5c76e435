import { fullName } from "@/lib/domain/classes/names";
import { dayAndTime } from "@/lib/domain/placement/words";
import type { Context } from "../context";
import { requireOrganization } from "../organizations/require-organization";

const PAGE_SIZE = 50;
const NAMES_SHOWN = 3;

export interface AuditLine {
  id: string;
  /** In the organisation's time zone. */
  time: string;
  actorName: string;
  action: string;
  detail: string | null;
  /** The class and the users that it concerned. */
  about: string;
}

export async function listAuditEntries(
  ctx: Context,
  organizationId: string,
  page: number,
): Promise<{ lines: AuditLine[]; pageCount: number }> {
  const { timeZone } = await requireOrganization(ctx, organizationId);
  const total = await ctx.db.auditEntry.count({ where: { organizationId } });
  const entries = await ctx.db.auditEntry.findMany({
    where: { organizationId },
    include: {
      class: { select: { name: true } },
      subjects: {
        take: NAMES_SHOWN,
        select: { user: { select: { firstName: true, lastName: true } } },
      },
    },
    orderBy: [{ createdAt: "desc" }, { id: "desc" }],
    skip: (page - 1) * PAGE_SIZE,
    take: PAGE_SIZE,
  });
  const lines = entries.map(
    ({ id, actorName, action, detail, subjects, subjectCount, ...entry }) => {
      const names = subjects.map(({ user }) => fullName(user));
      const unnamed = subjectCount - names.length;
      const rest =
        unnamed > 0 && `${unnamed} ${names.length < NAMES_SHOWN ? "since erased" : "more"}`;
      return {
        id,
        time: dayAndTime(entry.createdAt, timeZone),
        actorName,
        action,
        detail,
        about: [entry.class?.name, ...names, rest].filter(Boolean).join(", "),
      };
    },
  );
  return { lines, pageCount: Math.ceil(total / PAGE_SIZE) };
}
