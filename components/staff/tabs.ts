import { MANAGER_ROLES } from "@/lib/domain/access/roles";
import type { Rule } from "@/lib/domain/access/rule";

export interface SectionTab {
  /** The folder under the class's or the learner's route; empty for the index. */
  segment: string;
  label: string;
  /** All staff, unless set. The page checks for itself too. */
  access?: Rule;
}

export const CLASS_TABS: SectionTab[] = [
  { segment: "", label: "This week" },
  { segment: "help", label: "Needs help" },
  { segment: "skills", label: "Skills" },
  { segment: "placement", label: "Placement" },
  { segment: "learners", label: "Learners" },
  { segment: "settings", label: "Settings" },
];

export const LEARNER_TABS: SectionTab[] = [
  { segment: "", label: "Overview" },
  { segment: "answers", label: "Answers" },
  { segment: "settings", label: "Settings" },
  { segment: "account", label: "Account", access: { roles: MANAGER_ROLES } },
];

export const ORGANIZATION_TABS: SectionTab[] = [
  { segment: "", label: "Settings" },
  { segment: "staff", label: "Staff" },
  { segment: "centers", label: "Centers" },
  { segment: "support", label: "Support" },
  { segment: "audit", label: "Audit log" },
];
