import type { Actor } from "./actor";
import type { LocalDay } from "./local-day";
import type { Role } from "./roles";
import type { Freeze, Lapse, Subscription } from "./standing";

interface Named {
  id: string;
  name: string;
}

export interface AppointmentLine {
  id: string;
  kind: "miniConference" | "supervisedSession";
  /** In the organisation's time zone. */
  time: string;
  course: string;
  teacherName: string;
}

/** What an account manager keeps for one learner. */
export interface LearnerAccount {
  learner: Actor;
  /** Without the organisation's, which applies when both dates are null. */
  ownSubscription: Subscription;
  managerId: string | null;
  /** Null unless the viewer may hand the learner to another manager. */
  managers: Named[] | null;
  centers: Named[];
  centerScores: Partial<Record<"la" | "voc", number | null>>;
  freezes: (Freeze & { id: string })[];
  guardians: { id: string; name: string | null; email: string; consented: boolean }[];
  appointments: AppointmentLine[];
}

export interface LearnerLine extends Named {
  username: string;
  role: Role;
  schoolGrade: number | null;
  organizationName: string;
  /** Only the classes that the viewer may see. */
  classNames: string[];
  placed: boolean;
  subscriptionEnd: LocalDay | null;
  /** The last day, when it is near and nothing will renew it. */
  endsSoon: boolean;
  lapse: Lapse["kind"] | "archived" | null;
}
