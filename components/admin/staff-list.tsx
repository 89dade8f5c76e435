import { GraduationCap } from "lucide-react";
import type { ReactNode } from "react";
import { FormButton } from "@/components/forms/call-form";
import { Options } from "@/components/forms/options";
import { RecordList } from "@/components/forms/record-list";
import { UsernameInput } from "@/components/forms/username-input";
import { Checkbox } from "@/components/ui/checkbox";
import { Input, Select } from "@/components/ui/field";
import type { Actor } from "@/lib/domain/access/actor";
import { ROLE_NAMES } from "@/lib/domain/access/role-names";
import { type Role, ROLE_CODES } from "@/lib/domain/access/roles";
import { fullName } from "@/lib/domain/classes/names";
import { TogglesDialog } from "./toggles-dialog";

type Member = Actor & { email: string | null; archived: boolean };

interface StaffListProps {
  organizationId: string;
  staff: Member[];
  /** The roles that the viewer may give. */
  roles: Role[];
  viewerId: string;
}

export function StaffList({ organizationId, staff, roles, viewerId }: StaffListProps): ReactNode {
  const add = (
    <FormButton
      call="/staff:addStaff"
      params={{ organization_id: organizationId }}
      label="Add staff"
      variant="primary"
      submitLabel="Make the account"
    >
      <StaffFields roles={roles} />
      <UsernameInput />
    </FormButton>
  );
  return (
    <RecordList
      title="Staff accounts"
      icon={<GraduationCap />}
      actions={add}
      empty="Add a teacher. They can then make a class and import its learners."
      records={staff.map((member) => ({
        id: member.id,
        title: fullName(member) + (member.archived ? " (archived)" : ""),
        detail: [ROLE_NAMES[member.role], member.username, member.email]
          .filter(Boolean)
          .join(" · "),
        actions: <StaffActions member={member} roles={roles} isViewer={member.id === viewerId} />,
      }))}
    />
  );
}

function StaffActions({
  member,
  roles,
  isViewer,
}: {
  member: Member;
  roles: Role[];
  isViewer: boolean;
}): ReactNode {
  const shared = { params: { staff_id: member.id }, about: fullName(member) };
  return (
    <>
      <FormButton call="/staff:updateStaff" label="Edit" {...shared}>
        <StaffFields roles={isViewer ? [member.role] : roles} member={member} />
        {!isViewer && (
          <Checkbox
            label="Archived: cannot sign in"
            name="archived"
            defaultChecked={member.archived}
          />
        )}
      </FormButton>
      <TogglesDialog user={member} inRow />
      {!isViewer && (
        <FormButton
          call="/staff:resetStaffPassword"
          label="Reset password"
          title={`Reset the password of ${fullName(member)}?`}
          description="The old password stops working at once."
          {...shared}
        />
      )}
    </>
  );
}

function StaffFields({ roles, member }: { roles: Role[]; member?: Member }): ReactNode {
  return (
    <>
      <Input
        label="First name"
        name="first_name"
        required
        maxLength={100}
        defaultValue={member?.firstName}
      />
      <Input
        label="Last name"
        name="last_name"
        required
        maxLength={100}
        defaultValue={member?.lastName}
      />
      <Select label="Role" name="role" defaultValue={member && ROLE_CODES[member.role]}>
        <Options of={roles.map((role) => [ROLE_CODES[role], ROLE_NAMES[role]] as const)} />
      </Select>
      <Input
        type="email"
        label="E-mail (optional)"
        name="email"
        data-optional
        defaultValue={member?.email ?? ""}
        hint="For results and password resets."
      />
    </>
  );
}
