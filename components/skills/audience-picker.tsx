"use client";

import { useRouter } from "next/navigation";
import type { ReactNode } from "react";
import { Select } from "@/components/ui/field";
import type { Audience, SwitchBoard } from "@/lib/domain/course/skill-switches";
import { skillManagementLink } from "./skill-management-link";

const GROUPS = ["Everyone", "One class", "One learner"];

function groupOf({ classId, learnerId }: Audience): string | undefined {
  return GROUPS[learnerId ? 2 : classId ? 1 : 0];
}

export function AudiencePicker({
  audience,
  audiences,
  subject,
}: Omit<SwitchBoard, "chapters" | "grade">): ReactNode {
  const router = useRouter();
  const linkTo = (each: Audience): string => skillManagementLink(each, { subject });
  return (
    <Select
      label="Switch skills for"
      className="mb-5 max-w-sm"
      value={linkTo(audience)}
      onChange={(event) => router.push(event.target.value)}
    >
      {[...new Set(audiences.map(groupOf))].map((group) => (
        <optgroup key={group} label={group}>
          {audiences
            .filter((each) => groupOf(each) === group)
            .map((each) => (
              <option key={linkTo(each)} value={linkTo(each)}>
                {each.name}
              </option>
            ))}
        </optgroup>
      ))}
    </Select>
  );
}
