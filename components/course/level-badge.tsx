import type { ReactNode } from "react";
import { Badge } from "@/components/ui/badge";
import type { Subject } from "@/lib/domain/course/subjects";
import { isProficient } from "@/lib/domain/practice/levels";
import type { SkillRow } from "@/lib/domain/scoring/overviews";

export function LevelBadge({ skill, subject }: { skill: SkillRow; subject: Subject }): ReactNode {
  const started = skill.level > 0 ? "accent" : "neutral";
  return (
    <Badge tone={isProficient(subject, skill.level) ? "success" : started}>{skill.status}</Badge>
  );
}
