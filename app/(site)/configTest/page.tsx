import type { Metadata } from "next";
import type { ReactNode } from "react";
import { orRefuse, pageContext } from "@/app/_server/page-context";
import { ConfigTestForm } from "@/components/placement/config-test-form";
import { ButtonLink } from "@/components/ui/button";
import { Card } from "@/components/ui/card";
import { Notice } from "@/components/ui/notice";
import { PageHeader } from "@/components/ui/page-header";
import { gradeName } from "@/lib/domain/course/grades";
import { SUBJECT_NAMES } from "@/lib/domain/course/subjects";
import { testLink } from "@/lib/domain/placement/links";
import { profileLocks } from "@/lib/domain/placement/standing";
import { listOpenTests } from "@/lib/server/placement/list-tests";

export const metadata: Metadata = { title: "Start a Test" };

export default async function ConfigTestPage(): Promise<ReactNode> {
  const ctx = await pageContext();
  const { firstName, lastName, schoolGrade } = ctx.actor;
  const named = {
    firstName: firstName !== "",
    lastName: lastName !== "" || profileLocks(ctx.actor).lastName,
  };
  return (
    <div className="mx-auto w-full max-w-2xl">
      <PageHeader
        title="Start a Test"
        description="Work on your own, and choose “I don't know” in place of a guess. You can pause at any time."
      />
      {(await orRefuse(listOpenTests(ctx))).map(({ id, grade, subject }) => (
        <Notice
          key={id}
          className="mb-4"
          action={
            <ButtonLink size="sm" href={testLink(id)}>
              Resume
            </ButtonLink>
          }
        >
          {`Your ${gradeName(grade)} ${SUBJECT_NAMES[subject]} test is waiting for you.`}
        </Notice>
      ))}
      <Card>
        <ConfigTestForm
          profile={{ firstName, lastName, schoolGrade, locks: { ...named, schoolGrade: false } }}
        />
      </Card>
    </div>
  );
}
