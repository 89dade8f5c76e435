import { FAILSAFE_SCHEMA, load, YAMLException } from "js-yaml";
import { STAFF_ROLES } from "@/lib/domain/access/roles";
import type { Rule } from "@/lib/domain/access/rule";
import { SourceError } from "@/lib/domain/course/content-fault";
import { compileDraft } from "@/lib/domain/course/draft-problem";
import type { ProblemPreview } from "@/lib/domain/problems/preview";
import type { Problem } from "@/lib/domain/problems/problem";
import type { ProblemResponse, Verdict } from "@/lib/domain/problems/prompt";
import { requireAccess } from "../access/require-access";
import type { Context } from "../context";
import { contentRoots } from "../course/content-folders";
import { currentCourse } from "../course/current-course";
import { readFigures } from "../course/read-course";
import { badRequest } from "../errors";
import { mediaLinks } from "../media/media-links";
import { markPreview, previewProblem } from "./preview-problem";

export const MAY_PREVIEW_DRAFTS: Rule = { roles: STAFF_ROLES };

export interface Draft {
  /** YAML or JSON. */
  source: string;
  /** Whose passages and figures it may use. */
  grade: number;
}

function readDraft({ actor }: Context, { source, grade }: Draft): Problem | string {
  requireAccess(actor, MAY_PREVIEW_DRAFTS);
  const passages = new Map(
    currentCourse()
      .grades.get(grade)
      ?.passages.map((passage) => [passage.id, passage]),
  );
  const library = { grade, passages, figures: readFigures(contentRoots(), grade) };
  try {
    return compileDraft(load(source, { schema: FAILSAFE_SCHEMA }), library);
  } catch (error) {
    if (error instanceof YAMLException)
      return `Line ${(error.mark?.line ?? 0) + 1}: ${error.reason}.`;
    if (error instanceof SourceError) return `${error.field}: ${error.message}`;
    throw error;
  }
}

/** The problem, or the first mistake in it: while someone types, mistakes are not errors. */
export async function previewDraft(ctx: Context, draft: Draft): Promise<ProblemPreview | string> {
  const problem = readDraft(ctx, draft);
  return typeof problem === "string" ? problem : previewProblem(problem, await mediaLinks(ctx.db));
}

export function markDraft(ctx: Context, draft: Draft, response: ProblemResponse): Verdict {
  const problem = readDraft(ctx, draft);
  if (typeof problem === "string") throw badRequest(problem);
  return markPreview(problem, response);
}
