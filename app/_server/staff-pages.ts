import { cache } from "react";
import { requireClass, type ScopedClass } from "@/lib/server/access/class-scope";
import { getLearnerHeading, type LearnerHeading } from "@/lib/server/classes/get-learner-heading";
import { orRefuse, pageContext } from "./page-context";
import type { PageProps } from "./search-params";

export interface ClassPageProps extends PageProps {
  params: Promise<{ classId: string }>;
}

export interface LearnerPageProps extends PageProps {
  params: Promise<{ learnerId: string }>;
}

/** The layout, its title and the page share one query. */
export const pageClass = cache(async (classId: string): Promise<ScopedClass> => {
  return orRefuse(requireClass(await pageContext(), classId));
});

export const pageLearner = cache(async (learnerId: string): Promise<LearnerHeading> => {
  return orRefuse(getLearnerHeading(await pageContext(), learnerId));
});
