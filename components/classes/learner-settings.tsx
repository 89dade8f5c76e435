"use client";

import { BookPlus, CalendarClock, Compass, Gift, KeyRound, Lock, UserRound } from "lucide-react";
import { useState, type ReactNode } from "react";
import { ChangeButton } from "@/components/forms/change-button";
import { Badge } from "@/components/ui/badge";
import { Button } from "@/components/ui/button";
import { call } from "@/lib/client/call";
import { TIME_ALLOWANCE_NAMES } from "@/lib/domain/access/time-allowance";
import { showClassCode } from "@/lib/domain/classes/pictures";
import type { ActionSetting, GoalFields, LearnerSettings } from "@/lib/domain/classes/views";
import { gradeName } from "@/lib/domain/course/grades";
import { SECTION_OF, type Subject, SUBJECT_NAMES, SUBJECTS } from "@/lib/domain/course/subjects";
import { longDay } from "@/lib/domain/home/words";
import { type ActionName, ACTIONS } from "./actions/actions";
import { RestoreButton } from "./archived-learners";
import { PictureRow } from "./cards/sign-in-card";
import { Facts, ItemList, ItemRow, SettingsCard, SettingsGrid } from "./settings-card";

function describeGoal(goal: GoalFields): string {
  const scores = SUBJECTS.flatMap((subject) => {
    const [grade, score] = [goal[`${subject}Grade`], goal[`${subject}Score`]];
    return grade === null ? [] : `${score} in ${gradeName(grade)} ${SUBJECT_NAMES[subject]}`;
  });
  return `${scores.join(" and ")}, by ${longDay(goal.day)}`;
}

export function LearnerSettingsView(
  props: LearnerSettings & { setting: ActionSetting },
): ReactNode {
  const { learner, picture, goals, assignedSkills, lockedGrades, gradeGoals, setting } = props;
  const [open, setOpen] = useState<ActionName>();
  const OpenDialog = open && ACTIONS[open].Dialog;
  const user_ids = [learner.id];

  const button = (name: ActionName, label = ACTIONS[name].label): ReactNode => (
    <Button variant="secondary" size="sm" onClick={() => setOpen(name)}>
      {label}
    </Button>
  );
  const bySubject = (describe: (subject: Subject) => string): Record<string, string> =>
    Object.fromEntries(SUBJECTS.map((subject) => [SUBJECT_NAMES[subject], describe(subject)]));

  return (
    <SettingsGrid>
      <SettingsCard
        title="Details"
        icon={<UserRound />}
        actions={
          <>
            {button("details")}
            {button("move", "Add to a class")}
            {learner.archived ? <RestoreButton learner={learner} /> : button("archive")}
          </>
        }
      >
        <Facts
          facts={{
            Name: learner.name,
            "School grade": learner.schoolGrade === null ? "None" : gradeName(learner.schoolGrade),
            "E-mail": learner.email ?? "None",
          }}
        />
      </SettingsCard>
      <SettingsCard
        title="Signing in"
        icon={<KeyRound />}
        actions={button("cards", learner.hasPassword ? "Reset password" : "Make a sign-in card")}
      >
        <Facts
          facts={{
            Username: learner.username,
            Password: learner.hasPassword ? "Set" : "None yet",
            ...(picture && {
              "Class code": showClassCode(picture.classCode),
              Pictures: <PictureRow pictures={picture.pictures} />,
            }),
          }}
        />
      </SettingsCard>
      <SettingsCard
        title="Placement"
        icon={<Compass />}
        actions={
          <>
            {button("test")}
            {button("place")}
            {button("gradeGoal", "Set goal score")}
          </>
        }
      >
        <Facts
          facts={bySubject((subject) => {
            const { grade } = learner.subjects[subject];
            if (grade === null) return "Not placed";
            return `${gradeName(grade)}, goal score ${gradeGoals[subject]}`;
          })}
        />
        {learner.placementOpen && (
          <Badge tone="warning" className="mt-3">
            Placement test due
          </Badge>
        )}
      </SettingsCard>
      <SettingsCard
        title="Time"
        icon={<CalendarClock />}
        actions={
          <>
            {button("minutes")}
            {button("allowance")}
          </>
        }
      >
        <Facts
          facts={{
            ...bySubject((subject) => `${learner.subjects[subject].weeklyMinutes} minutes a week`),
            "Timed work": TIME_ALLOWANCE_NAMES[learner.timeAllowance],
          }}
        />
      </SettingsCard>
      <SettingsCard title="Assigned skills" icon={<BookPlus />} actions={button("assign")}>
        <ItemList empty="None. Each week's work is chosen from the learner's progress.">
          {assignedSkills.map(({ id, name }) => (
            <ItemRow
              key={id}
              action={
                <ChangeButton
                  about={name}
                  work={() => call("/userassignment:unassignSkill", { user_ids, skill_id: id })}
                  confirmation="The skill is no longer assigned."
                >
                  Take back
                </ChangeButton>
              }
            >
              {name}
            </ItemRow>
          ))}
        </ItemList>
      </SettingsCard>
      <SettingsCard title="Goals and rewards" icon={<Gift />} actions={button("goal")}>
        <ItemList empty="None. Agree on a score, a date and a reward together.">
          {goals.map((goal) => (
            <ItemRow
              key={goal.id}
              action={
                <ChangeButton
                  about={goal.reward}
                  work={() => call("/learners:removeGoal", { goal_id: goal.id })}
                  confirmation="Removed the goal."
                >
                  Remove
                </ChangeButton>
              }
            >
              <p className="font-medium">{goal.reward}</p>
              <p className="text-sm text-muted">{describeGoal(goal)}</p>
            </ItemRow>
          ))}
        </ItemList>
      </SettingsCard>
      <SettingsCard title="Locked grades" icon={<Lock />} actions={button("lock", "Lock a grade")}>
        <ItemList empty="None. Every grade is open for practice.">
          {lockedGrades.map(({ subject, grade }) => {
            const name = `${gradeName(grade)} ${SUBJECT_NAMES[subject]}`;
            const course = { section_types: [SECTION_OF[subject]], grade_id: grade };
            return (
              <ItemRow
                key={name}
                action={
                  <ChangeButton
                    about={name}
                    work={() => call("/learners:lockGrade", { user_ids, ...course, locked: false })}
                    confirmation={`Unlocked ${name}.`}
                  >
                    Unlock
                  </ChangeButton>
                }
              >
                {name}
              </ItemRow>
            );
          })}
        </ItemList>
      </SettingsCard>
      {OpenDialog && (
        <OpenDialog learners={[learner]} setting={setting} onClose={() => setOpen(undefined)} />
      )}
    </SettingsGrid>
  );
}
