import type { ChapterOption } from "./review";
import type { Subject } from "./subjects";

/** Whom skills are switched for. With neither id, it is the actor's whole organisation. */
export interface Audience {
  classId?: string;
  learnerId?: string;
}

export interface SkillSwitch {
  id: string;
  name: string;
  enabled: boolean;
  /** Off for a wider group, which this audience's own switch cannot undo. */
  offFor: "organization" | "class" | null;
}

export interface SwitchBoard {
  audience: Audience;
  /** The choices on offer, the current one included. */
  audiences: (Audience & { name: string })[];
  subject: Subject;
  grade: number;
  chapters: (Omit<ChapterOption, "skills"> & { skills: SkillSwitch[] })[];
}
