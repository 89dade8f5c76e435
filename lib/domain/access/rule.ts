import type { Actor } from "./actor";
import type { Role } from "./roles";
import type { Toggle } from "./toggles";

export interface Rule {
  roles: readonly Role[];
  toggle?: Toggle;
}

/** Who may open a page or make a call. */
export type Access = "public" | Rule;

/** The one check behind the menu, the page guard and the calls. */
export function isAllowed(actor: Pick<Actor, "role" | "toggles">, access: Access): boolean {
  if (access === "public") return true;
  return access.roles.includes(actor.role) && (!access.toggle || actor.toggles[access.toggle]);
}
