import type { ReactNode } from "react";
import { Options } from "@/components/forms/options";
import { Select } from "@/components/ui/field";
import { LICENSE_NAMES } from "@/lib/domain/access/role-names";
import type { License } from "@/lib/domain/access/roles";

export function TimeZoneSelect({ timeZone }: { timeZone: string }): ReactNode {
  const zones = new Set([...Intl.supportedValuesOf("timeZone"), timeZone]);
  return (
    <Select
      label="Time zone"
      name="time_zone"
      defaultValue={timeZone}
      hint="Weeks start on Monday here."
    >
      <Options of={[...zones].map((zone) => [zone, zone.replaceAll("_", " ")] as const)} />
    </Select>
  );
}

export function LicenseSelect({ license }: { license: License }): ReactNode {
  return (
    <Select
      label="License"
      name="license"
      defaultValue={license}
      className="col-span-full"
      hint="School hides peers, stars, token counts and goals. Afterschool hides token counts and goals."
    >
      <Options of={Object.entries(LICENSE_NAMES)} />
    </Select>
  );
}
