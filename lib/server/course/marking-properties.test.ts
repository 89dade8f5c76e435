import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { writtenProblems } from "@/lib/domain/course/course";
import { allWordProblems, wordProblems } from "@/lib/domain/course/word-problems";
import { buildPrompt } from "@/lib/domain/problems/build-prompt";
import { emptyResponse } from "@/lib/domain/problems/completeness";
import { describeResponse } from "@/lib/domain/problems/describe";
import { markProblem } from "@/lib/domain/problems/mark-problem";
import { rightResponse, wrongResponse } from "@/lib/domain/problems/model-responses";
import { PROBLEM_TYPES } from "@/lib/domain/problems/problem-types";
import { shuffleProblem } from "@/lib/domain/problems/shuffle-problem";
import { seededRandom } from "@/lib/domain/random";
import { builtInContent } from "./content-folders";
import { readCourse } from "./read-course";

const { course } = readCourse([builtInContent()], [4]);
const grade = course.grades.get(4);
const problems = [
  ...writtenProblems(grade),
  ...grade.skills.voc.flatMap((word) => allWordProblems(word, course)),
];
const media = { picture: () => "/picture", speech: () => "/speech" };
const SEEDED = { seed: 20, numRuns: 150 };
const anything = fc.array(
  fc.array(fc.oneof(fc.integer({ min: -1, max: 6 }), fc.string(), fc.constant(null)), {
    maxLength: 7,
  }),
  { maxLength: 3 },
);

describe.each(PROBLEM_TYPES)("%s, as grade 4 uses it", (type) => {
  const ofType = fc.constantFrom(...problems.filter((problem) => problem.type === type));

  it("marks the key right, a mistake wrong and nothing incomplete, however it is shuffled", () => {
    fc.assert(
      fc.property(ofType, fc.nat(), (written, seed) => {
        const problem = shuffleProblem(written, seed);
        const key = rightResponse(problem);
        expect(markProblem(problem, key).status).toBe("right");
        expect(describeResponse(problem, key)).toBe(
          describeResponse(written, rightResponse(written)),
        );
        const miss = markProblem(problem, wrongResponse(problem, seededRandom(seed)));
        expect(miss.parts.flatMap((part) => part.reasons)).not.toEqual([]);
        expect(markProblem(problem, emptyResponse(buildPrompt(problem, media))).status).toBe(
          "incomplete",
        );
      }),
      SEEDED,
    );
  });

  it("gives any response at all a verdict, and calls it right only if it reads like a key", () => {
    fc.assert(
      fc.property(ofType, anything, (problem, response) => {
        const verdict = markProblem(problem, response);
        if ("message" in verdict)
          expect(Object.keys(verdict).sort()).toEqual(["message", "status"]);
        else if (
          verdict.status === "right" &&
          !problem.parts.some((part) => part.accepted?.length > 1)
        ) {
          expect(describeResponse(problem, response)).toBe(
            describeResponse(problem, rightResponse(problem)),
          );
        }
      }),
      SEEDED,
    );
  });

  it("keeps key, reasons, hints and solution out of the prompt", () => {
    fc.assert(
      fc.property(ofType, fc.nat(), (written, seed) => {
        const prompt = JSON.stringify(buildPrompt(shuffleProblem(written, seed), media));
        expect(prompt).not.toMatch(
          /"(correct|reason|accepted|target|mistakes|why|hints|speech|source|id)":/,
        );
        for (const secret of [written.why, ...written.hints]) expect(prompt).not.toContain(secret);
      }),
      SEEDED,
    );
  });
});

it("puts the right option in each position about equally often", () => {
  const problem = problems.find(
    ({ parts: [part] }) => part.take === "one" && part.options.length === 4,
  );
  const counts = [0, 0, 0, 0];
  for (let seed = 0; seed < 4000; seed++)
    counts[rightResponse(shuffleProblem(problem, seed))[0][0]]++;
  for (const count of counts) expect(Math.abs(count - 1000)).toBeLessThan(100);
});

it("never prints the word that it asks a learner to spell", () => {
  for (const word of grade.skills.voc) {
    const [problem] = wordProblems(word, 4, course);
    const texts = buildPrompt(problem, media).parts[0].items.map((item) => item.text ?? "");
    expect(problem.type).toBe("vocabulary_spelling");
    expect(`${problem.id} ${texts.join(" ")}`.toLowerCase()).not.toContain(word.name);
  }
});

it("offers only words of the same part of speech that the entry allows", () => {
  const byName = new Map(grade.skills.voc.map((word) => [word.name, word]));
  for (const word of grade.skills.voc) {
    for (const problem of wordProblems(word, 2, course)) {
      for (const option of problem.parts[0].options.filter((each) => !each.correct)) {
        expect(byName.get(option.text).partOfSpeech).toBe(word.partOfSpeech);
        expect(word.avoid).not.toContain(option.text);
        expect(byName.get(option.text).avoid).not.toContain(word.name);
      }
    }
  }
});
