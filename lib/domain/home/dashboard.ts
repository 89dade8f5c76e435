// What the dashboard is told.
import type { WeekView } from "../assignments/views";
import type { Subject } from "../course/subjects";
import type { PeerGroup } from "../peers/peer-group";
import type { AwardView } from "../rewards/awards";
import type { Honor, Honors } from "../rewards/honors";
import type { Tokens } from "../rewards/tokens";
import type { Appointment } from "./appointments";
import type { GoalView } from "./goals";
import type { Streak } from "./streak";

/** Null when it is hidden from this learner. */
export type CardData<T> = T | "failed" | null;

export interface Performer {
  name: string;
  isSelf: boolean;
  points: number;
}

export interface Winner extends Performer {
  tokens: number;
}

export interface HonorStudent {
  name: string;
  honor: Honor;
  subject: Subject;
}

export interface Dashboard {
  week: WeekView;
  honors: CardData<Honors>;
  tokens: CardData<Tokens>;
  peers: CardData<PeerGroup>;
  topPerformers: CardData<Performer[]>;
  winners: CardData<Winner[]>;
  newHonors: CardData<HonorStudent[]>;
  appointments: CardData<Appointment[]>;
  goals: CardData<GoalView[]>;
  streak: CardData<Streak>;
  awards: CardData<AwardView[]>;
}

export function loaded<T>(data: CardData<T>): T | null {
  return data === "failed" ? null : data;
}
