import type { ReactNode } from "react";
import { ButtonDropdown, DropdownLink } from "@/components/ui/dropdown";
import { classLink } from "@/lib/domain/classes/links";

interface ClassSwitchProps {
  classes: { id: string; name: string }[];
  currentId: string;
}

export function ClassSwitch({ classes, currentId }: ClassSwitchProps): ReactNode {
  if (classes.every(({ id }) => id === currentId)) return null;
  return (
    <ButtonDropdown label="Switch class" align="end">
      {classes.map(({ id, name }) => (
        <DropdownLink key={id} href={classLink(id)} current={id === currentId}>
          {name}
        </DropdownLink>
      ))}
    </ButtonDropdown>
  );
}
