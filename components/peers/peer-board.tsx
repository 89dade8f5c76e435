"use client";

import { Search } from "lucide-react";
import { useRouter } from "next/navigation";
import { type ReactNode, useState, useTransition } from "react";
import { SubjectOptions } from "@/components/forms/course-options";
import { Button } from "@/components/ui/button";
import { Card } from "@/components/ui/card";
import { EmptyState } from "@/components/ui/empty-state";
import { Select } from "@/components/ui/field";
import { SECTION_OF, type Subject, SUBJECT_NAMES } from "@/lib/domain/course/subjects";

/** `children` is the board of `subject`, shown while that is the section chosen. */
export function PeerBoard({
  subject,
  children,
}: {
  subject: Subject;
  children: ReactNode;
}): ReactNode {
  const router = useRouter();
  const [chosen, setChosen] = useState(subject);
  const [searching, startSearch] = useTransition();
  return (
    <>
      <form
        className="mb-5 flex items-end gap-3"
        onSubmit={(event) => {
          event.preventDefault();
          startSearch(() => router.replace(`/PeerProgress?section_type=${SECTION_OF[chosen]}`));
        }}
      >
        <Select
          label="Section"
          className="w-64 min-w-0"
          value={chosen}
          onChange={(event) => setChosen(event.target.value as Subject)}
        >
          <SubjectOptions />
        </Select>
        <Button type="submit" loading={searching}>
          {!searching && <Search />} Search
        </Button>
      </form>
      {chosen === subject ? (
        children
      ) : (
        <Card role="status">
          <EmptyState title="Please fetch peer group information.">
            Press Search to see the {SUBJECT_NAMES[chosen]} board.
          </EmptyState>
        </Card>
      )}
    </>
  );
}
