import { LEARNER_ROLES, type License } from "@/lib/domain/access/roles";
import { requireAccess } from "../access/require-access";
import type { Context } from "../context";
import { INSTALLATION_ADMIN } from "./require-organization";

export interface OrganizationSummary {
  id: string;
  name: string;
  license: License;
  isDemo: boolean;
  learners: number;
}

export async function listOrganizations({ db, actor }: Context): Promise<OrganizationSummary[]> {
  requireAccess(actor, INSTALLATION_ADMIN);
  const organizations = await db.organization.findMany({
    include: {
      _count: {
        select: { users: { where: { role: { in: [...LEARNER_ROLES] }, archivedAt: null } } },
      },
    },
    orderBy: [{ isDemo: "asc" }, { name: "asc" }],
  });
  return organizations.map(({ id, name, license, isDemo, _count }) => ({
    id,
    name,
    license,
    isDemo,
    learners: _count.users,
  }));
}
