"use client";

import clsx from "clsx";
import { useRouter } from "next/navigation";
import { type ReactNode, startTransition, useOptimistic } from "react";
import { Button } from "@/components/ui/button";
import { Card, CardHeader } from "@/components/ui/card";
import { Switch } from "@/components/ui/checkbox";
import { toast } from "@/components/ui/toast";
import { call } from "@/lib/client/call";
import type { SkillSwitch, SwitchBoard } from "@/lib/domain/course/skill-switches";
import { SECTION_OF } from "@/lib/domain/course/subjects";

interface ChapterSwitchesProps extends Pick<SwitchBoard, "audience" | "subject" | "grade"> {
  chapter: SwitchBoard["chapters"][number];
}

/** With no skill id, the whole chapter. */
interface Flip {
  enable: boolean;
  skillId?: string;
}

const OFF_FOR = { organization: "Off for the whole school", class: "Off for their class" };

function flipped(skills: SkillSwitch[], { enable, skillId }: Flip): SkillSwitch[] {
  return skills.map((skill) =>
    skill.offFor || (skillId && skillId !== skill.id) ? skill : { ...skill, enabled: enable },
  );
}

export function ChapterSwitches({
  audience,
  subject,
  grade,
  chapter,
}: ChapterSwitchesProps): ReactNode {
  const router = useRouter();
  const [skills, showFlip] = useOptimistic(chapter.skills, flipped);
  const anyOn = skills.some((skill) => skill.enabled);
  const params = {
    section_type: SECTION_OF[subject],
    grade,
    chapter: chapter.id,
    class_id: audience.classId,
    user_id: audience.learnerId,
  };

  function flip({ enable, skillId }: Flip): void {
    startTransition(async () => {
      showFlip({ enable, skillId });
      try {
        await (skillId
          ? call("/disableskill:enableOrDisableSkill", { ...params, skill_ids: [skillId], enable })
          : call("/disableskill:enableOrDisableAllSkillsByChapter", {
              ...params,
              enable_all_skills: enable,
            }));
        startTransition(() => router.refresh());
      } catch (error) {
        toast((error as Error).message, "danger");
      }
    });
  }

  const allButton = (
    <Button size="sm" variant="secondary" onClick={() => flip({ enable: !anyOn })}>
      {anyOn ? "Disable All" : "Enable All"}
      <span className="sr-only"> in {chapter.name}</span>
    </Button>
  );
  return (
    <Card as="section">
      <CardHeader title={`${chapter.id}. ${chapter.name}`} actions={allButton} className="mb-2" />
      <div className={clsx("grid grid-cols-1 gap-x-4", subject === "voc" && "sm:grid-cols-2")}>
        {skills.map(({ id, name, enabled, offFor }) => (
          <Switch
            key={id}
            label={name}
            checked={enabled}
            disabled={offFor !== null}
            hint={offFor && OFF_FOR[offFor]}
            onChange={() => flip({ enable: !enabled, skillId: id })}
          />
        ))}
      </div>
    </Card>
  );
}
