"use client";

import { CalendarArrowUp, FileUp, Plus, Users } from "lucide-react";
import { useSearchParams } from "next/navigation";
import { useEffect, useState, type ReactNode } from "react";
import { Button, ButtonLink } from "@/components/ui/button";
import { Card } from "@/components/ui/card";
import { Collapsible } from "@/components/ui/collapsible";
import { EmptyState } from "@/components/ui/empty-state";
import { Mascot } from "@/components/ui/mascot";
import { PageHeader } from "@/components/ui/page-header";
import { PageLink } from "@/components/ui/page-link";
import { classLink } from "@/lib/domain/classes/links";
import { countOf } from "@/lib/domain/classes/names";
import type { ClassSummary, Named } from "@/lib/domain/classes/views";
import { gradeName, gradeShortName } from "@/lib/domain/course/grades";
import { NewClassDialog, SchoolYearDialog } from "./class-dialogs";

interface ClassListProps {
  classes: ClassSummary[];
  organizations: Named[];
}

export function ClassList({ classes, organizations }: ClassListProps): ReactNode {
  const askedForNew = useSearchParams().has("new");
  const [open, setOpen] = useState<"new" | "year" | undefined>(askedForNew ? "new" : undefined);
  // Or going back from the class that was made would ask for another.
  useEffect(() => {
    if (askedForNew) window.history.replaceState(null, "", "/classes");
  }, [askedForNew]);
  const close = (): void => setOpen(undefined);
  const current = classes.filter(({ archived }) => !archived);
  const archived = classes.filter(({ archived }) => archived);
  const showSchool = organizations.length > 1;
  const grid = (list: ClassSummary[]): ReactNode => (
    <ul className="grid grid-cols-1 gap-4 sm:grid-cols-2 lg:grid-cols-3">
      {list.map((each) => (
        <ClassTile key={each.id} summary={each} showSchool={showSchool} />
      ))}
    </ul>
  );
  const starters = (
    <>
      <ButtonLink href="/classes/import" variant="secondary">
        <FileUp /> Import a roster
      </ButtonLink>
      <Button onClick={() => setOpen("new")}>
        <Plus /> New class
      </Button>
    </>
  );
  return (
    <>
      <PageHeader
        title="Classes"
        actions={
          current.length > 0 && (
            <>
              <Button variant="ghost" onClick={() => setOpen("year")}>
                <CalendarArrowUp /> New school year
              </Button>
              {starters}
            </>
          )
        }
      />
      {current.length > 0 ? (
        grid(current)
      ) : (
        <Card>
          <EmptyState title="Start your first class" art={<Mascot />} action={starters}>
            Name the class, paste in your learners&rsquo; names and print their cards.
          </EmptyState>
        </Card>
      )}
      {archived.length > 0 && (
        <Collapsible title={`Archived classes (${archived.length})`} className="mt-6">
          {grid(archived)}
        </Collapsible>
      )}
      {open === "new" && <NewClassDialog organizations={organizations} onClose={close} />}
      {open === "year" && (
        <SchoolYearDialog
          unticked={showSchool}
          classes={current.map(({ id, name, organization }) => ({
            id,
            name: showSchool ? `${name} (${organization.name})` : name,
          }))}
          onClose={close}
        />
      )}
    </>
  );
}

function ClassTile(props: { summary: ClassSummary; showSchool: boolean }): ReactNode {
  const { id, name, schoolGrade, learnerCount, teachers, organization, archived } = props.summary;
  const tab = archived ? "settings" : learnerCount === 0 ? "learners" : "";
  return (
    <Card as="li" className="relative flex gap-4 transition-colors hover:border-primary-500">
      <span
        aria-hidden
        className="grid size-14 shrink-0 place-items-center rounded-2xl bg-primary-100 text-2xl font-semibold text-primary-800"
      >
        {schoolGrade === null ? <Users /> : gradeShortName(schoolGrade)}
      </span>
      <div className="min-w-0">
        <h2 className="text-lg wrap-anywhere">
          <PageLink href={classLink(id, tab)} className="after:absolute after:inset-0">
            {name}
          </PageLink>
        </h2>
        <p className="text-neutral-700">
          {schoolGrade === null ? "Mixed grades" : gradeName(schoolGrade)}
          {!archived && ` · ${countOf(learnerCount, "learner")}`}
        </p>
        <p className="mt-1 text-sm text-muted">{teachers.join(", ") || "No teacher yet"}</p>
        {props.showSchool && <p className="text-sm text-muted">{organization.name}</p>}
      </div>
    </Card>
  );
}
