// One problem typed into the preview page: in the content format, or in the shape that calls use.
import { z } from "zod";
import type { Problem } from "../problems/problem";
import type { Library } from "./compile-items";
import { compileProblem } from "./compile-problem";
import { describeIssue, SourceError } from "./content-fault";
import { problemSchema } from "./source-schemas";

const items = z
  .array(z.union([z.string(), z.object({ value: z.string() }).transform((item) => item.value)]))
  .default([]);

const callShape = z.object({
  problem_type: z.string(),
  problemItems: items,
  hintItems: items,
  subProblemItems: z
    .array(
      z.object({
        type: z.string().optional(),
        label: z.string().optional(),
        description: z.string().optional(),
        options: z.array(
          z.object({
            label: z.string(),
            answer: z.stringbool().default(false),
            solution: z.string().optional(),
          }),
        ),
      }),
    )
    .min(1),
});

function fromCallShape(shape: z.output<typeof callShape>): object {
  const parts = shape.subProblemItems.map(({ type, label, description, options }) => {
    const right = options.filter((option) => option.answer).map((option) => option.label);
    const wrong = options.filter((option) => !option.answer);
    return {
      type: shape.problem_type,
      ask: description ?? label ?? "Choose the answer.",
      right: right.length === 1 && type !== "checkbox" ? right[0] : right,
      wrong: Object.fromEntries(
        wrong.map((option) => [option.label, option.solution ?? "That is not it."]),
      ),
    };
  });
  const keys = shape.subProblemItems.flatMap(({ options }) =>
    options.filter((option) => option.answer),
  );
  return {
    ...(parts.length === 1 ? parts[0] : { parts }),
    text: shape.problemItems.join("\n\n") || undefined,
    hint: shape.hintItems.join(" ") || "No hint was given.",
    why: keys.map((option) => option.solution ?? option.label).join(" "),
  };
}

function parse<T>(schema: z.ZodType<T>, data: unknown): T {
  const result = schema.safeParse(data, { reportInput: true });
  if (result.success) return result.data;
  const [issue] = result.error.issues;
  throw new SourceError(
    issue?.path.join(".") || "problem",
    issue ? describeIssue(issue) : "is missing",
  );
}

/** Throws a SourceError that names the first mistake. */
export function compileDraft(data: unknown, library: Library): Problem {
  // A problem copied from a skill file is a list of one.
  const fields = parse(z.looseObject({}, { error: "should be a set of fields" }), [data].flat()[0]);
  const written = "problem_type" in fields ? fromCallShape(parse(callShape, fields)) : fields;
  const source = parse(problemSchema, { id: "draft", ...written });
  return compileProblem(
    source,
    { idPrefix: "preview", skillId: "preview", pool: "exercise" },
    library,
  );
}
