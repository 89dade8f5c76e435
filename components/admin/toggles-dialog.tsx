import type { ReactNode } from "react";
import { FormButton } from "@/components/forms/call-form";
import { Checkbox } from "@/components/ui/checkbox";
import type { Actor } from "@/lib/domain/access/actor";
import { TOGGLE_NAMES } from "@/lib/domain/access/toggle-names";
import { roleMayHave, type Toggle } from "@/lib/domain/access/toggles";
import { fullName } from "@/lib/domain/classes/names";

export function TogglesDialog({ user, inRow }: { user: Actor; inRow?: boolean }): ReactNode {
  return (
    <FormButton
      call="/staff:setToggles"
      params={{ user_id: user.id }}
      label="Features"
      title={`Features for ${fullName(user)}`}
      about={fullName(user)}
      variant={inRow ? "ghost" : "secondary"}
      description="Only the features that this role may have are listed."
    >
      <div className="gap-x-4 @md:columns-2">
        {(Object.keys(TOGGLE_NAMES) as Toggle[])
          .filter((toggle) => roleMayHave(user.role, toggle))
          .map((toggle) => (
            <Checkbox
              key={toggle}
              name={toggle.replace(/[A-Z]/g, "_$&").toLowerCase()}
              label={TOGGLE_NAMES[toggle]}
              defaultChecked={user.toggles[toggle]}
              className="break-inside-avoid"
            />
          ))}
      </div>
    </FormButton>
  );
}
