import type { SkillReview } from "@/lib/domain/course/review";
import { showDemo, showWordCard } from "@/lib/domain/course/show-skill";
import { organizationScope } from "../access/scope";
import type { Context } from "../context";
import { mediaLinks } from "../media/media-links";
import { LEARNER_ROLES } from "@/lib/domain/access/roles";
import { listFaultReports } from "./fault-reports";
import { previewProblem } from "./preview-problem";
import { requireSkillProblems } from "./skill-problems";

/** First tries are counted over the organisation's learners, without names; for an admin, over all. */
export async function reviewSkill(ctx: Context, skillId: string): Promise<SkillReview> {
  const { skill, problems } = requireSkillProblems(ctx, skillId);
  const media = await mediaLinks(ctx.db);
  const reports = await listFaultReports(ctx, skillId);
  const tallies = await ctx.db.practiceStep.groupBy({
    by: ["problemId", "right"],
    where: {
      problemId: { in: problems.map(({ id }) => id) },
      kind: "answer",
      number: 1,
      session: { learner: { ...organizationScope(ctx.actor), role: { in: [...LEARNER_ROLES] } } },
    },
    _count: true,
  });
  const tally = (id: string, right: boolean): number =>
    tallies.find((row) => row.problemId === id && row.right === right)?._count ?? 0;
  const { id, name, subject, grade, chapter } = skill;
  return {
    ...{ id, name, subject, grade, chapter },
    standards: skill.subject === "la" ? skill.standards : [],
    demo: skill.subject === "la" ? showDemo(skill, media) : [],
    card: skill.subject === "voc" ? showWordCard(skill, media) : null,
    problems: problems.map((problem) => ({
      ...previewProblem(problem, media),
      id: problem.id,
      pool: problem.pool,
      firstTries: tally(problem.id, true) + tally(problem.id, false),
      firstTriesRight: tally(problem.id, true),
      reports: reports.filter((report) => report.problemId === problem.id),
    })),
  };
}
