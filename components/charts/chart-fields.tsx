import type { ReactNode } from "react";
import { UserOptions } from "@/components/forms/options";
import { Card } from "@/components/ui/card";
import { EmptyState } from "@/components/ui/empty-state";
import { Select } from "@/components/ui/field";
import type { ListedUser } from "@/lib/domain/activity/activity";
import { SECTION_OF, type Subject, SUBJECT_NAMES, SUBJECTS } from "@/lib/domain/course/subjects";

export function SectionField({ subject }: { subject: Subject }): ReactNode {
  return (
    <Select key={subject} label="Section" name="section_type" defaultValue={SECTION_OF[subject]}>
      {SUBJECTS.map((each) => (
        <option key={each} value={SECTION_OF[each]}>
          {SUBJECT_NAMES[each]}
        </option>
      ))}
    </Select>
  );
}

interface LearnerFieldProps {
  learners: ListedUser[];
  userId?: string;
}

export function LearnerField({ learners, userId = "" }: LearnerFieldProps): ReactNode {
  return (
    <Select key={userId} label="Learner" name="user_id" defaultValue={userId} required>
      <option value="">
        {learners.length > 0 ? "Choose a learner" : "You have no learners yet"}
      </option>
      <UserOptions users={learners} />
    </Select>
  );
}

export function NoChart({ title, children }: { title: string; children: ReactNode }): ReactNode {
  return (
    <Card>
      <EmptyState title={title}>{children}</EmptyState>
    </Card>
  );
}
