import type { Metadata } from "next";
import type { ReactNode } from "react";
import { orRefuse, pageContext } from "@/app/_server/page-context";
import type { PageProps } from "@/app/_server/search-params";
import { CourseTabs } from "@/components/course/course-tabs";
import { AudiencePicker } from "@/components/skills/audience-picker";
import { ChapterSwitches } from "@/components/skills/chapter-switches";
import { skillManagementLink } from "@/components/skills/skill-management-link";
import { ButtonLink } from "@/components/ui/button";
import { EmptyState } from "@/components/ui/empty-state";
import { PageHeader } from "@/components/ui/page-header";
import { NEW_CLASS_LINK } from "@/lib/domain/classes/links";
import { readCourseAddress } from "@/lib/domain/practice/read-address";
import { readParam } from "@/lib/domain/query";
import { getSwitchBoard } from "@/lib/server/skills/get-switch-board";

export const metadata: Metadata = { title: "Skill Management" };

export default async function SkillManagementPage({ searchParams }: PageProps): Promise<ReactNode> {
  const query = await searchParams;
  const { subject = "la", grade, userId: learnerId } = readCourseAddress(query);
  const classId = readParam(query, "class_id");
  const named = learnerId ? { learnerId } : classId ? { classId } : undefined;
  const board = await orRefuse(
    getSwitchBoard(await pageContext(), { audience: named, subject, grade }),
  );
  if (!board) {
    return (
      <EmptyState
        as="h1"
        title="No learners yet"
        action={<ButtonLink href={NEW_CLASS_LINK}>Make a class</ButtonLink>}
      >
        Once you have a class, you can choose which skills it works on.
      </EmptyState>
    );
  }
  const { audience, audiences, chapters } = board;
  return (
    <div data-subject={subject}>
      <PageHeader
        title="Skill Management"
        description="A disabled skill is not taught, assigned or counted. Work already done on it is kept."
      />
      <AudiencePicker {...{ audience, audiences, subject }} />
      <CourseTabs place={board} hrefFor={(place) => skillManagementLink(audience, place)} />
      {chapters.length === 0 && (
        <EmptyState title="This grade has no skills">Choose another grade.</EmptyState>
      )}
      <div className="grid grid-cols-1 gap-5 lg:grid-cols-2">
        {chapters.map((chapter) => (
          <ChapterSwitches
            key={chapter.id}
            {...{ audience, subject, chapter }}
            grade={board.grade}
          />
        ))}
      </div>
    </div>
  );
}
