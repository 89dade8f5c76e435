import type { ReactNode } from "react";
import { pageContext } from "@/app/_server/page-context";
import { type ClassPageProps, pageClass } from "@/app/_server/staff-pages";
import { ClassSettings } from "@/components/classes/class-settings";
import { listColleagues } from "@/lib/server/classes/class-teachers";
import { listPictureCards } from "@/lib/server/picture-sign-in/picture-cards";

export default async function ClassSettingsPage({ params }: ClassPageProps): Promise<ReactNode> {
  const ctx = await pageContext();
  const { id, name, schoolGrade, archivedAt, signInCode } = await pageClass((await params).classId);
  return (
    <ClassSettings
      details={{ id, name, schoolGrade }}
      archived={archivedAt !== null}
      signInCode={signInCode}
      pictureCards={signInCode ? await listPictureCards(ctx, id) : []}
      colleagues={await listColleagues(ctx, id)}
      actorId={ctx.actor.id}
    />
  );
}
