"use client";

import { type ReactNode, useState } from "react";
import { DemoStep } from "@/components/practice/lesson/demo-step";
import { WordCardView } from "@/components/problems/word-card-view";
import { Card } from "@/components/ui/card";
import { Switch } from "@/components/ui/checkbox";
import { Collapsible } from "@/components/ui/collapsible";
import { EmptyState } from "@/components/ui/empty-state";
import { Select } from "@/components/ui/field";
import type { SkillReview } from "@/lib/domain/course/review";
import { ReviewedProblemCard } from "./reviewed-problem-card";

const POOL_NAMES = { assisted: "Assisted Exercise", exercise: "Exercise", test: "Test Problem" };

const PHASE_POOLS: Record<string, string[]> = {
  "All phases": ["assisted", "exercise", "test"],
  Learning: ["assisted", "exercise"],
  "Proficiency and afficiency": ["exercise"],
  Test: ["test"],
};

export function SkillReviewView({
  skill,
  showIds,
}: {
  skill: SkillReview;
  showIds: boolean;
}): ReactNode {
  const [phase, setPhase] = useState("All phases");
  const [offerKey, setOfferKey] = useState(false);
  const [showId, setShowId] = useState(showIds);
  const pools = PHASE_POOLS[phase] ?? [];
  const problems = skill.problems.filter(({ pool }) => pools.includes(pool));
  return (
    <div data-subject={skill.subject} className="mt-6 space-y-5">
      <div className="flex flex-wrap items-center gap-x-6 gap-y-2">
        <div className="min-w-56 flex-1">
          <h2 className="text-xl font-semibold">{skill.name}</h2>
          <p className="text-sm text-muted">{skill.standards.join(", ")}</p>
        </div>
        <Select
          label="Phase"
          hideLabel
          value={phase}
          onChange={(event) => setPhase(event.target.value)}
        >
          {Object.keys(PHASE_POOLS).map((name) => (
            <option key={name}>{name}</option>
          ))}
        </Select>
        <Switch
          label="Set correct answer button"
          checked={offerKey}
          onChange={() => setOfferKey(!offerKey)}
        />
        <Switch label="Problem ids" checked={showId} onChange={() => setShowId(!showId)} />
      </div>
      {pools.includes("assisted") && <Teaching skill={skill} />}
      {problems.length === 0 && (
        <EmptyState title="No problems in this phase">Choose another phase or skill.</EmptyState>
      )}
      {problems.map((problem) => {
        const number = problems.filter(({ pool }) => pool === problem.pool).indexOf(problem) + 1;
        const title = `${POOL_NAMES[problem.pool]} ${number}`;
        return (
          <ReviewedProblemCard key={problem.id} {...{ title, problem, skill, offerKey, showId }} />
        );
      })}
    </div>
  );
}

function Teaching({ skill }: { skill: SkillReview }): ReactNode {
  if (skill.card) {
    return (
      <Card>
        <WordCardView card={skill.card} grade={skill.grade} />
      </Card>
    );
  }
  return (
    <Collapsible title={`Demo (${skill.demo.length} steps)`}>
      <ol className="divide-y">
        {skill.demo.map((step, index) => (
          <li key={index} className="py-5">
            <DemoStep step={step} />
          </li>
        ))}
      </ol>
    </Collapsible>
  );
}
