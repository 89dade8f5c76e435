import type { ReactNode } from "react";
import { CallDialog } from "@/components/forms/call-dialog";
import { Checkbox } from "@/components/ui/checkbox";
import type { Actor } from "@/lib/domain/access/actor";
import { roleMayHave, TOGGLES } from "@/lib/domain/access/toggles";
import { fullName } from "@/lib/domain/classes/names";

const CLEARER_NAMES: Record<string, string> = {
  course: "Courses menu",
  reports: "Reports menu",
  management: "Management menu",
  test: "Test menu",
  allUsers: "User picker in reports",
  showExtraAssignmentModal: "Offer extra work by itself",
  secret: "Diagnostics",
};

export function TogglesDialog({ user, inRow }: { user: Actor; inRow?: boolean }): ReactNode {
  return (
    <CallDialog
      call="/staff:setToggles"
      params={{ user_id: user.id }}
      label="Features"
      about={fullName(user)}
      variant={inRow ? "ghost" : "secondary"}
      description="Only the features that this role may have are listed."
    >
      <div className="col-span-full grid grid-cols-1 gap-x-4 @md:grid-cols-2">
        {TOGGLES.filter((toggle) => roleMayHave(user.role, toggle)).map((toggle) => {
          const words = toggle.replace(/[A-Z]/g, " $&").toLowerCase();
          const label = CLEARER_NAMES[toggle] ?? words.charAt(0).toUpperCase() + words.slice(1);
          return (
            <Checkbox
              key={toggle}
              name={words.replaceAll(" ", "_")}
              label={label}
              defaultChecked={user.toggles[toggle]}
            />
          );
        })}
      </div>
    </CallDialog>
  );
}
