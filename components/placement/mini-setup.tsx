"use client";

import { type ReactNode, useState } from "react";
import { Growth } from "@/components/ui/growth";
import { Notice } from "@/components/ui/notice";
import { call } from "@/lib/client/call";
import { useAction } from "@/lib/client/use-action";
import { gradeName } from "@/lib/domain/course/grades";
import { SECTION_OF, SUBJECTS } from "@/lib/domain/course/subjects";
import { MINI_SETUP_GRADES } from "@/lib/domain/placement/placement-plan";
import { ConfirmSetup } from "./confirm-setup";

const STAGES = [1, 2, 3] as const;

export function MiniSetup({ schoolGrade }: { schoolGrade: number | null }): ReactNode {
  const [grade, setGrade] = useState<number | null>(null);
  const [done, setDone] = useState(false);
  const { pending, error, run } = useAction();

  function setUp(start_grade: number): void {
    const user_learning_info = SUBJECTS.map((subject) => ({
      section_type: SECTION_OF[subject],
      start_grade,
    }));
    run(
      () => call("/userassignment:upsertUserLearningInfo", { user_learning_info }),
      () => {
        setDone(true);
        // A full load, because the menu changes with the account.
        window.location.replace("/home");
      },
    );
  }

  return (
    <div className="space-y-6 text-center">
      <fieldset className="grid grid-cols-3 gap-3">
        <legend className="mb-4 text-lg font-medium">Which grade do you want to start at?</legend>
        {MINI_SETUP_GRADES.map((each, index) => (
          <label
            key={each}
            className="flex cursor-pointer flex-col items-center gap-2 rounded-2xl border-2 p-3 font-medium hover:bg-canvas has-checked:border-primary-600 has-checked:bg-primary-50 sm:p-5 sm:text-lg"
          >
            <Growth stage={STAGES[index] ?? 1} className="size-16 sm:size-24" />
            {gradeName(each)}
            <input
              type="radio"
              name="grade"
              className="size-6 accent-primary-600"
              checked={grade === each}
              onChange={() => setGrade(each)}
            />
          </label>
        ))}
      </fieldset>
      {error && (
        <Notice tone="danger" className="text-left">
          Something went wrong. Please try again later
        </Notice>
      )}
      {grade !== null && (
        <ConfirmSetup
          label="Setup"
          schoolGrade={schoolGrade}
          pending={pending || done}
          onConfirmed={() => setUp(grade)}
        />
      )}
    </div>
  );
}
