import type { Subject } from "@/lib/domain/course/subjects";
import { isProficient } from "@/lib/domain/practice/levels";
import type { SessionReport, SessionView } from "@/lib/domain/practice/views";

export interface ReportWords {
  celebrate: boolean;
  headline: string;
  detail?: string;
  closing: string;
  /** Whether the closing line takes Yes or No, instead of OK. */
  asks: boolean;
}

type ReportOf<Kind> = Extract<SessionReport, { kind: Kind }>;

export const NEXT_SET = "Continue to the next Problem Set?";
export const NEXT_SKILL = "Are you ready to start the next skill?";
export const OTHER_SKILL = "Would you like to try a different skill?";

export function reportWords(session: SessionView, report: SessionReport): ReportWords {
  switch (report.kind) {
    case "learning":
      return lessonWords(report, session.lesson?.skillName ?? "");
    case "proficiency":
      return proficiencyWords(report, session.subject);
    case "afficiency": {
      const celebrate = report.score > session.startScore && report.score >= report.highestScore;
      return {
        celebrate,
        headline: celebrate ? "Your best score yet!" : "Set complete!",
        detail: "Keep up the good work to achieve a new high score!",
        closing: NEXT_SET,
        asks: true,
      };
    }
  }
}

function lessonWords({ passed, nextSkill }: ReportOf<"learning">, skillName: string): ReportWords {
  const asks = nextSkill !== null;
  if (!passed) {
    return {
      celebrate: false,
      headline: "Good effort!",
      detail: "This one is tricky, and you stuck with it. Your teacher can help you with it.",
      closing: asks ? OTHER_SKILL : "Come back to it any time.",
      asks,
    };
  }
  return {
    celebrate: true,
    headline: "Congratulations!",
    detail: `You passed the lesson “${skillName}.”`,
    closing: asks
      ? NEXT_SKILL
      : "You have completed the learning session for all of the Skills. Please continue with the Proficiency Session.",
    asks,
  };
}

function proficiencyWords(
  { changes, hasMore }: ReportOf<"proficiency">,
  subject: Subject,
): ReportWords {
  const grown = changes.filter(({ from, to }) => to.level > from.level);
  const topped = grown.filter(({ to }) => isProficient(subject, to.level));
  const count = ({ length }: unknown[]): string =>
    `${length} ${subject === "voc" ? "word" : "skill"}${length === 1 ? "" : "s"}`;
  const growth = grown.length > 0 ? `${count(grown)} grew!` : "Keep practicing.";
  return {
    celebrate: grown.length > 0,
    headline: topped.length > 0 ? `${count(topped)} reached Proficient!` : growth,
    closing: hasMore ? NEXT_SET : "That is every problem set for now. Head back to your course.",
    asks: hasMore,
  };
}
