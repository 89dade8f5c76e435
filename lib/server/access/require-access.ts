import { isAllowed, type Access } from "@/lib/domain/access/rule";
import type { Actor } from "../context";
import { forbidden } from "../errors";

export function requireAccess(actor: Actor, access: Access): void {
  if (!isAllowed(actor, access)) throw forbidden();
}
