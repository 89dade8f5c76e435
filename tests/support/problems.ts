import { compileProblem } from "@/lib/domain/course/compile-problem";
import { problemSchema } from "@/lib/domain/course/source-schemas";

/** Compiles one exercise from the fields that an author would write. */
export function makeProblem(fields) {
  const source = problemSchema.parse({
    id: "e1",
    ask: fields.parts ? undefined : "Answer this.",
    hint: "A hint.",
    why: "The reason.",
    ...fields,
  });
  const library = { grade: 4, passages: new Map(), figures: new Map() };
  return compileProblem(source, { idPrefix: "skill", skillId: "skill", pool: "exercise" }, library);
}
