import { redirect } from "next/navigation";
import type { ClassPageProps } from "@/app/_server/staff-pages";
import { classLink } from "@/lib/domain/classes/links";

export default async function ClassPage({ params }: ClassPageProps): Promise<never> {
  redirect(classLink((await params).classId, "learners"));
}
