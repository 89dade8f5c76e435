"use client";

import { IdCard, UserPlus } from "lucide-react";
import { useState, type ReactNode } from "react";
import { Button, ButtonLink } from "@/components/ui/button";
import { Card } from "@/components/ui/card";
import { ButtonDropdown, DropdownItem } from "@/components/ui/dropdown";
import { EmptyState } from "@/components/ui/empty-state";
import { classLink } from "@/lib/domain/classes/links";
import { countOf } from "@/lib/domain/classes/names";
import type { ActionSetting, ClassLearner } from "@/lib/domain/classes/views";
import { type ActionName, ACTIONS } from "./actions/actions";
import { ArchivedLearners } from "./archived-learners";
import { GettingStarted } from "./getting-started";
import { RosterTable } from "./roster-table";

const MENUS: Record<string, ActionName[]> = {
  "Set work": ["assign", "test", "place", "minutes", "allowance", "goal", "gradeGoal", "lock"],
  Move: ["move", "remove", "archive"],
};

interface ClassRosterProps {
  classId: string;
  learners: ClassLearner[];
  setting: ActionSetting;
}

export function ClassRoster({ classId, learners, setting }: ClassRosterProps): ReactNode {
  const [ticked, setTicked] = useState<ReadonlySet<string>>(new Set());
  const [open, setOpen] = useState<{ name: ActionName; learners: ClassLearner[] }>();
  const current = learners.filter(({ archived }) => !archived);
  const selected = current.filter(({ id }) => ticked.has(id));
  const chosen = selected.length > 0 ? selected : current;
  const act = (name: ActionName, on = chosen): void => setOpen({ name, learners: on });
  const OpenDialog = open && ACTIONS[open.name].Dialog;

  const addLink = (variant: "primary" | "secondary"): ReactNode => (
    <ButtonLink href={classLink(classId, "learners/import")} variant={variant}>
      <UserPlus /> Add learners
    </ButtonLink>
  );
  return (
    <div className="grid grid-cols-1 gap-5">
      <GettingStarted learners={current} act={act} />
      {current.length === 0 ? (
        <Card>
          <EmptyState title="No learners yet" action={addLink("primary")}>
            Paste a list of names, or upload the file from your school&rsquo;s student system.
          </EmptyState>
        </Card>
      ) : (
        <Card flush className="overflow-clip! [&_td_*]:scroll-mt-28 [&_th_*]:scroll-mt-28">
          <div className="top-0 z-10 flex flex-wrap items-center gap-3 border-b bg-surface p-4 sm:px-6 lg:sticky">
            <div className="min-w-0 flex-1 basis-64">
              <h2 className="text-lg" aria-live="polite">
                {selected.length > 0
                  ? `${selected.length} of ${current.length} selected`
                  : countOf(current.length, "learner")}
              </h2>
              <p className="text-sm text-muted">
                {selected.length > 0
                  ? "Actions apply to the selected learners."
                  : "Actions apply to the whole class, unless you tick some."}
              </p>
            </div>
            <div className="grid grid-cols-2 gap-3 max-sm:w-full max-sm:*:px-2 sm:flex sm:flex-wrap">
              {Object.entries(MENUS).map(([label, names]) => (
                <ButtonDropdown key={label} label={label}>
                  {names.map((name) => {
                    const { Icon, label } = ACTIONS[name];
                    return (
                      <DropdownItem key={name} onSelect={() => act(name)}>
                        <Icon /> {label}
                      </DropdownItem>
                    );
                  })}
                </ButtonDropdown>
              ))}
              <Button variant="secondary" onClick={() => act("cards")}>
                <IdCard /> Sign-in cards
              </Button>
              {addLink("secondary")}
            </div>
          </div>
          <RosterTable
            learners={current}
            ticked={ticked}
            onTick={setTicked}
            onResetPassword={(learner) => act("cards", [learner])}
          />
        </Card>
      )}
      <ArchivedLearners learners={learners.filter(({ archived }) => archived)} />
      {OpenDialog && (
        <OpenDialog
          {...{ classId, setting }}
          learners={open.learners}
          onClose={() => setOpen(undefined)}
        />
      )}
    </div>
  );
}
