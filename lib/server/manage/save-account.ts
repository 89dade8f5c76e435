import { isAdmin, type Role } from "@/lib/domain/access/roles";
import { openDayRange } from "@/lib/domain/home/words";
import type { Actor, Context } from "../context";
import { badRequest, forbidden, notFound } from "../errors";
import { requireInOrder } from "../require-in-order";
import { changeAccount } from "./change-account";

/** Whatever is left out stays as it is. */
export interface AccountChanges {
  subscriptionStart?: string | null;
  subscriptionEnd?: string | null;
  payMethod?: Actor["payMethod"];
  cancelAtPeriodEnd?: boolean;
  role?: Role;
  accountManagerId?: string | null;
}

export function saveAccount(
  ctx: Context,
  learnerId: string,
  changes: AccountChanges,
): Promise<void> {
  return changeAccount(ctx, learnerId, async ({ db, actor }, learner) => {
    const { role, accountManagerId: managerId } = changes;
    if (role && learner.role === "test")
      throw badRequest("Enroll this trial to make it a student.");
    if (managerId !== undefined && !isAdmin(actor.role)) throw forbidden();
    const manager = {
      id: managerId ?? "",
      role: "accountManager",
      organizationId: learner.organization.id,
    } as const;
    if (managerId && (await db.user.count({ where: manager })) === 0)
      throw notFound("Account manager");

    const saved = await db.user.update({ where: { id: learnerId }, data: changes });
    requireInOrder(saved.subscriptionStart, saved.subscriptionEnd);
    const period = openDayRange(saved.subscriptionStart, saved.subscriptionEnd);
    const detail = [period, saved.payMethod, saved.cancelAtPeriodEnd && "cancels at period end"];
    return { action: "Changed a subscription", detail: detail.filter(Boolean).join(", ") };
  });
}

export function saveCenterMembership(
  ctx: Context,
  learnerId: string,
  centerId: string | null,
  attends: boolean,
): Promise<void> {
  return changeAccount(ctx, learnerId, async ({ db }, { organization }) => {
    const center =
      centerId &&
      (await db.learningCenter.findFirst({
        where: { id: centerId, organizationId: organization.id },
      }));
    if (centerId && !center) throw notFound("Learning center");
    if (attends && !center) throw badRequest("Choose the center that they attend.");
    await db.user.update({
      where: { id: learnerId },
      data: { learningCenterId: centerId, isPhysicalLcUser: attends },
    });
    return {
      action: "Changed a learning center membership",
      detail: center ? center.name : "None",
    };
  });
}
