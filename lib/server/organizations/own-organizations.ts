import type { Named } from "@/lib/domain/classes/views";
import type { Context } from "../context";
import { notFound } from "../errors";

/** Where the actor may put classes and learners, their own first. Only an admin has a choice. */
export async function listOwnOrganizations({ db, actor }: Context): Promise<Named[]> {
  const { id, name } = actor.organization;
  if (actor.role !== "admin") return [{ id, name }];
  const others = await db.organization.findMany({
    where: { id: { not: id } },
    select: { id: true, name: true },
    orderBy: { name: "asc" },
  });
  return [{ id, name }, ...others];
}

export async function requireOrganizationId(
  ctx: Context,
  id = ctx.actor.organization.id,
): Promise<string> {
  const organizations = await listOwnOrganizations(ctx);
  if (!organizations.some((each) => each.id === id)) throw notFound("Organization");
  return id;
}
