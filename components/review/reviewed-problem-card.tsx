import { Flag } from "lucide-react";
import { useRouter } from "next/navigation";
import { type ReactNode, useState } from "react";
import FlagDialog from "@/components/problems/flag-dialog";
import { Badge } from "@/components/ui/badge";
import { IconButton } from "@/components/ui/button";
import { Card } from "@/components/ui/card";
import { call } from "@/lib/client/call";
import type { ReviewedProblem, SkillReview } from "@/lib/domain/course/review";
import { FaultReportList } from "./fault-report-list";
import { TryProblem } from "./try-problem";

interface ReviewedProblemCardProps {
  title: string;
  problem: ReviewedProblem;
  skill: SkillReview;
  offerKey: boolean;
  showId: boolean;
}

export function ReviewedProblemCard({
  title,
  problem,
  skill,
  offerKey,
  showId,
}: ReviewedProblemCardProps): ReactNode {
  const router = useRouter();
  const [flagging, setFlagging] = useState(false);
  const address = { skill_id: skill.id, problem_id: problem.id };
  return (
    <Card as="article" id={problem.id} aria-label={title} className="scroll-mt-20 space-y-4">
      <div className="flex flex-wrap items-center gap-2 border-b pb-3">
        <h3 className="font-semibold">{title}</h3>
        <Badge>{problem.prompt.type}</Badge>
        {showId && <code className="text-sm wrap-anywhere text-muted">{problem.id}</code>}
        <span className="flex-1" />
        {problem.pool !== "test" && <FirstTryAccuracy {...problem} />}
        <IconButton label={`Report a mistake in ${title}`} onClick={() => setFlagging(true)}>
          <Flag />
        </IconButton>
      </div>
      {problem.reports.length > 0 && (
        <FaultReportList
          reports={problem.reports.map((report) => ({ ...report, skillName: undefined }))}
        />
      )}
      <TryProblem
        preview={problem}
        grade={skill.grade}
        offerKey={offerKey}
        mark={(group_answer) => call("/renderingtool:checkAnswer", { ...address, group_answer })}
      />
      {flagging && (
        <FlagDialog
          onClose={() => setFlagging(false)}
          send={async (reason, note) => {
            await call("/renderingtool:reportProblem", { ...address, reason, note });
            router.refresh();
          }}
        />
      )}
    </Card>
  );
}

function FirstTryAccuracy({ firstTries, firstTriesRight }: ReviewedProblem): ReactNode {
  if (firstTries === 0) return <Badge>No answers yet</Badge>;
  const percent = Math.round((100 * firstTriesRight) / firstTries);
  return (
    <Badge tone={percent < 50 ? "warning" : "success"}>
      {percent}% right first try ({firstTriesRight} of {firstTries})
    </Badge>
  );
}
