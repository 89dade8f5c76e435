import type { Metadata } from "next";
import { notFound } from "next/navigation";
import type { ReactNode } from "react";
import { pageContext } from "@/app/_server/page-context";
import { PracticeScreen } from "@/components/practice/practice-screen";
import { problemsLink } from "@/lib/domain/practice/links";
import { readCourseAddress } from "@/lib/domain/practice/read-address";
import type { Query } from "@/lib/domain/query";

export const metadata: Metadata = { title: "Practice" };

interface PageProps {
  searchParams: Promise<Query>;
}

export default async function ProblemsPage({ searchParams }: PageProps): Promise<ReactNode> {
  const { actor } = await pageContext();
  const { subject, grade, kind, skillId, path, fromAfficiency } = readCourseAddress(
    await searchParams,
  );
  if (!subject || grade === undefined || !kind || (kind === "learning" && !skillId)) notFound();
  const target = { subject, grade, kind, skillId, path, fromAfficiency };
  return <PracticeScreen key={actor.id + problemsLink(target)} userId={actor.id} target={target} />;
}
