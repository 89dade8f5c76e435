import { isPreReaderGrade } from "@/lib/domain/course/grades";
import { resultLink, SETUP_TABS, setupLink } from "@/lib/domain/placement/links";
import { currentSection, currentSlot } from "@/lib/domain/placement/test";
import type { TestView } from "@/lib/domain/placement/views";
import { buildPrompt } from "@/lib/domain/problems/build-prompt";
import type { Prompt } from "@/lib/domain/problems/prompt";
import { shuffleProblem } from "@/lib/domain/problems/shuffle-problem";
import type { Context, Db } from "../context";
import { problemVersion } from "../course/problem-versions";
import { mediaLinks } from "../media/media-links";
import type { StoredTest } from "./test-store";

export async function showTest({ db, actor }: Context, test: StoredTest): Promise<TestView> {
  const { id, type, subject, grade, schoolGrade, status, progress } = test;
  const { kind, limitSeconds, usedSeconds, slots } = currentSection(progress);
  const problemNumber = Math.min(slots.filter((slot) => slot.answer).length + 1, slots.length);
  const sectionNumber = progress.sectionIndex + 1;
  const before = progress.sections[progress.sectionIndex - 1];
  const backToWizard = test.fromSetup && actor.toggles.accountSetup;
  return {
    ...{ id, type, subject, grade, status, limitSeconds, usedSeconds },
    ...{ section: kind, sectionNumber, problemNumber, problemCount: slots.length },
    readerGrade: isPreReaderGrade(schoolGrade) ? Math.min(grade, schoolGrade) : grade,
    ranOutOfTime: before?.slots.some((slot) => !slot.answer) ?? false,
    isLastProblem: problemNumber === slots.length && sectionNumber === progress.sections.length,
    turn: progress.turn,
    prompt: status === "running" ? await currentPrompt(db, test) : null,
    exitHref: backToWizard ? setupLink(SETUP_TABS.test) : resultLink(id),
  };
}

async function currentPrompt(db: Db, { progress, grade }: StoredTest): Promise<Prompt | null> {
  const slot = currentSlot(progress);
  if (!slot) return null;
  const problem = shuffleProblem(await problemVersion(db, slot.problemHash), slot.seed);
  // From grade 2 a test is of reading, not listening, however young the learner who got there.
  const silent = isPreReaderGrade(grade) ? problem.silent : [...problem.silent, "passage" as const];
  return buildPrompt({ ...problem, silent }, await mediaLinks(db));
}
