import {
  Archive,
  ArrowRightLeft,
  BookPlus,
  CalendarClock,
  Compass,
  Gift,
  IdCard,
  Lock,
  type LucideIcon,
  MapPin,
  Pencil,
  Target,
  Timer,
  UserMinus,
} from "lucide-react";
import type { ReactNode } from "react";
import { CardsDialog } from "../cards/cards-dialog";
import type { ActionProps } from "./action-props";
import { AssignSkillDialog } from "./assign-skill-dialog";
import { DetailsDialog } from "./details-dialog";
import { GoalDialog } from "./goal-dialog";
import { GradeGoalDialog, LockGradeDialog } from "./grade-dialogs";
import { ArchiveDialog, MoveDialog, RemoveDialog } from "./membership-dialogs";
import { PlaceDialog, SendToPlacementDialog } from "./placement-dialogs";
import { TimeAllowanceDialog, WeeklyMinutesDialog } from "./time-dialogs";

interface Action {
  label: string;
  Icon: LucideIcon;
  Dialog: (props: ActionProps) => ReactNode;
}

/** Everything that staff can do to one learner or to many, from a class or the learner's page. */
export const ACTIONS = {
  details: { label: "Edit details", Icon: Pencil, Dialog: DetailsDialog },
  cards: { label: "Print sign-in cards", Icon: IdCard, Dialog: CardsDialog },
  assign: { label: "Assign a skill", Icon: BookPlus, Dialog: AssignSkillDialog },
  test: { label: "Send to placement", Icon: Compass, Dialog: SendToPlacementDialog },
  place: { label: "Place directly", Icon: MapPin, Dialog: PlaceDialog },
  minutes: { label: "Set weekly minutes", Icon: CalendarClock, Dialog: WeeklyMinutesDialog },
  allowance: { label: "Set time allowance", Icon: Timer, Dialog: TimeAllowanceDialog },
  goal: { label: "Set a goal and reward", Icon: Gift, Dialog: GoalDialog },
  gradeGoal: { label: "Set a grade's goal score", Icon: Target, Dialog: GradeGoalDialog },
  lock: { label: "Lock or unlock a grade", Icon: Lock, Dialog: LockGradeDialog },
  move: { label: "Move to another class", Icon: ArrowRightLeft, Dialog: MoveDialog },
  remove: { label: "Remove from this class", Icon: UserMinus, Dialog: RemoveDialog },
  archive: { label: "Archive", Icon: Archive, Dialog: ArchiveDialog },
} satisfies Record<string, Action>;

export type ActionName = keyof typeof ACTIONS;
