import type { License, Role, TestAccountType } from "./roles";
import type { Billing } from "./standing";
import type { TimeAllowance } from "./time-allowance";
import type { Toggles } from "./toggles";

/** A user as the rules see them: presets, defaults and the organisation's settings filled in. */
export interface Actor extends Billing {
  id: string;
  username: string;
  firstName: string;
  lastName: string;
  role: Role;
  organization: {
    id: string;
    name: string;
    license: License;
    timeZone: string;
    goalsEnabled: boolean;
    isDemo: boolean;
  };
  toggles: Toggles;
  /** 0 is Kindergarten; null for staff and for a learner who has not said yet. */
  schoolGrade: number | null;
  timeAllowance: TimeAllowance;
  /** Whether the learner has a starting grade. */
  placed: boolean;
  /** Placed, but may still test and set up: a subject is untested, or staff asked for it. */
  placementOpen: boolean;
  testAccountType: TestAccountType | null;
  isPhysicalLcUser: boolean;
  learningCenterId: string | null;
}
