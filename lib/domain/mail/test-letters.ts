import { gradeName } from "../course/grades";
import { SUBJECT_NAMES } from "../course/subjects";
import type { PlacementPlan } from "../placement/placement-plan";
import { TEST_TYPE_NAMES } from "../placement/test";
import type { TestRecord } from "../placement/views";
import {
  explainPlan,
  explainResult,
  learnerName,
  partTitle,
  percent,
  READING_THE_FIGURES,
  recommendationText,
  speedText,
} from "../placement/words";
import { type Block, heading, type Letter, paragraph } from "./letter";

export type TestMailKind = "sales" | "progress" | "summary" | "notice";

export interface TestNews {
  learner: { firstName: string; lastName: string; username: string };
  test: TestRecord;
  /** The chain's ended tests up to this one. */
  parts: TestRecord[];
  /** Null unless this test settled where the learner starts. */
  plan: PlacementPlan | null;
}

function resultBlocks({ parts }: TestNews): Block[] {
  const rows = parts.map((part) => [
    partTitle(part),
    `${part.answered}`,
    percent(part.accuracy),
    speedText(part),
    `${part.region ?? "none"}`,
    recommendationText(part),
  ]);
  const columns = ["Test", "Answered", "Accuracy", "Speed", "Region", "Advice"];
  return [
    heading("Results"),
    ...parts.map((part) => paragraph(explainResult(part))),
    { kind: "table", columns, rows },
    paragraph(READING_THE_FIGURES),
  ];
}

export function testLetter(kind: TestMailKind, news: TestNews): Letter {
  const { learner, test, plan } = news;
  const name = learnerName(learner);
  const who = `${name} (username ${learner.username}, in ${gradeName(test.schoolGrade)} at school)`;
  const subject = SUBJECT_NAMES[test.subject];
  const testName = `${subject} ${TEST_TYPE_NAMES[test.type]}`;
  const planLines = plan ? explainPlan(plan, learner.firstName || name, test.schoolGrade) : [];
  switch (kind) {
    case "sales":
      return {
        subject: `${name} has started a trial`,
        blocks: [
          paragraph(
            `${who} has just started a first test, in ${subject}. The result will follow when it ends.`,
          ),
        ],
      };
    case "progress":
      return {
        subject: `${name} finished part ${test.part} of the ${testName}`,
        blocks: [
          paragraph(
            `${who} has finished the ${gradeName(test.grade)} test. ${gradeName(test.nextGrade ?? test.grade)} comes next, to find the best place to start.`,
          ),
          ...resultBlocks(news),
        ],
      };
    case "summary":
      return {
        subject: `${testName} results for ${name}`,
        blocks: [
          paragraph(`The ${testName} has ended for ${who}.`),
          ...(plan ? [heading("Study plan"), paragraph(planLines.join(" "))] : []),
          ...resultBlocks(news),
        ],
      };
    case "notice":
      return {
        subject: `The ${testName} has ended for ${name}`,
        blocks: [
          paragraph(`You made the account of ${who}, whose ${testName} has ended.`),
          paragraph(planLines[0] ?? explainResult(test)),
        ],
      };
  }
}

/** A teacher's day of results. Takes them oldest first. */
export function digestLetter(entries: Pick<TestNews, "learner" | "test">[]): Letter {
  const rows = entries.map(({ learner, test }) => [
    learnerName(learner),
    `${gradeName(test.grade)} ${SUBJECT_NAMES[test.subject]}`,
    ...(test.status === "ended"
      ? [percent(test.accuracy), recommendationText(test)]
      : ["none yet", "Still testing"]),
  ]);
  return {
    subject: `Your learners' tests: ${rows.length === 1 ? "1 result" : `${rows.length} results`}`,
    blocks: [
      paragraph(
        "These tests were taken since your last digest. Accuracy is the share of right answers, and the advice says how much of that grade to go over.",
      ),
      { kind: "table", columns: ["Learner", "Test", "Accuracy", "Advice"], rows },
    ],
  };
}
