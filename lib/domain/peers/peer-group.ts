import { countOf } from "../classes/names";
import { gradeName } from "../course/grades";
import { type Subject, SUBJECT_NAMES } from "../course/subjects";
import { sees, type Viewer } from "../home/visibility";
import type { Achievement, Honor } from "../rewards/honors";

export const MIN_PEERS = 5;
export const MAX_PEERS = 30;
const PEER_GRADES = { lowest: 2, highest: 10 };

/** How long an achievement can be seen and congratulated. */
export const ACHIEVEMENT_DAYS = 90;

export const REMARKS = [
  "Wishing you more success!",
  "Hard work has paid off!",
  "Well-deserved success!",
  "Warmest congratulations!",
  "You did it!",
  "To your bright future!",
] as const;

export interface Peer {
  id: string;
  name: string;
  isSelf: boolean;
  rank: number;
  honor: Honor | null;
}

export interface PeerAchievement extends Pick<Achievement, "kind" | "subject"> {
  id: string;
  learnerId: string;
  name: string;
  isOwn: boolean;
  /** The grade completed. Null for an honor, and for anyone else's: it would tell their level. */
  grade: number | null;
  congratulations: { name: string; remark: number }[];
  congratulated: boolean;
}

export interface PeerGroup {
  /** `forming` has been joined, but has too few members to rank. */
  state: "unavailable" | "open" | "forming" | "ranked";
  id: string | null;
  size: number;
  /** This and the achievements are empty until the group is ranked. */
  rankings: Record<Subject, Peer[]>;
  /** Each member's latest in each subject, newest first. */
  achievements: PeerAchievement[];
}

export const NO_PEER_GROUP: PeerGroup = {
  state: "unavailable",
  id: null,
  size: 0,
  rankings: { la: [], voc: [] },
  achievements: [],
};

export function mayHavePeers(user: Viewer & { schoolGrade: number | null }): boolean {
  const { role, schoolGrade: grade } = user;
  const inRange = grade !== null && grade >= PEER_GRADES.lowest && grade <= PEER_GRADES.highest;
  return inRange && (role === "student" || role === "superStudent") && sees(user, "peers");
}

/** All that one child learns of another's name. */
export function publicName(person: { firstName: string; lastName: string }): string {
  const [initial] = person.lastName.trim();
  return initial ? `${person.firstName} ${initial.toUpperCase()}.` : person.firstName;
}

/** Best first. Equal positions share a rank, and no position is passed on. */
export function rankPeers(members: (Omit<Peer, "rank"> & { position: number })[]): Peer[] {
  const sorted = members.toSorted((a, b) => b.position - a.position || (a.name < b.name ? -1 : 1));
  return sorted.map(({ id, name, isSelf, honor, position }) => ({
    id,
    name,
    isSelf,
    honor,
    rank: sorted.findIndex((other) => other.position === position) + 1,
  }));
}

export const HONOR_NAMES: Record<Honor, string> = {
  honor: "Honor Student",
  highHonor: "High Honor Student",
};

/** Follows a name: “earned Honors in Vocabulary”. */
export function achievementText({ kind, subject, grade }: PeerAchievement): string {
  const what = {
    honor: "earned Honors",
    highHonor: "earned High Honors",
    gradeGoal: grade === null ? "reached a grade goal" : `reached the ${gradeName(grade)} goal`,
  }[kind];
  return `${what} in ${SUBJECT_NAMES[subject]}`;
}

export function announcement(achievement: PeerAchievement, mostRemarks: number): string {
  const remarks = achievement.congratulations
    .slice(0, mostRemarks)
    .map(({ name, remark }) => `${name}: “${REMARKS[remark]}”`);
  return [`${achievement.name} ${achievementText(achievement)}!`, ...remarks].join(" ");
}

export function waitingText({ size }: PeerGroup): string {
  const more = countOf(MIN_PEERS - size, "more learner joins", "more learners join");
  return `You are in! The board opens when ${more}.`;
}
