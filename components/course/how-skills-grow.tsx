import type { ReactNode } from "react";
import { Card } from "@/components/ui/card";
import { Growth } from "@/components/ui/growth";

const STEPS = [
  {
    stage: 1,
    name: "Learning",
    text: "Watch a demo, try it with help, then show what you know. Your skill sprouts.",
  },
  {
    stage: 3,
    name: "Proficiency",
    text: "Answer a short mixed set. Get it right the first time, and the skill grows a level.",
  },
  {
    stage: 5,
    name: "Afficiency",
    text: "Once every skill is Proficient, review them all to reach your goal score.",
  },
];

export function HowSkillsGrow({ className }: { className?: string }): ReactNode {
  return (
    <section className={className}>
      <h2 className="mb-4 text-xl">How a skill grows</h2>
      <ol className="grid gap-4 md:grid-cols-3">
        {STEPS.map(({ stage, name, text }, index) => (
          <Card as="li" key={name} className="flex items-center gap-4">
            <Growth stage={stage} className="size-16" />
            <div>
              <h3>
                {index + 1}. {name}
              </h3>
              <p className="mt-1 text-sm text-muted">{text}</p>
            </div>
          </Card>
        ))}
      </ol>
    </section>
  );
}
