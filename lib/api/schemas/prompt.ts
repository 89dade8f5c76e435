// A problem as the browser sees it. Each schema is checked against the domain's type.
import { z } from "zod";
import { GENRES, PROBLEM_TYPES } from "@/lib/domain/problems/problem-types";
import type {
  PartFeedback,
  PartPrompt,
  ProblemResponse,
  Prompt,
  ShownDemoStep,
  ShownItem,
  Solution,
} from "@/lib/domain/problems/prompt";

const text = z.string();
const pictureSchema = z.object({ url: text, label: text, figure: z.boolean().optional() });
const pictures = z.array(pictureSchema);
const faces = z.array(z.object({ text, picture: pictureSchema.optional() }));
const pieces = z
  .array(z.union([text, z.int()]))
  .describe("Markdown, or the index of what stands there.");

const itemSchema = z.discriminatedUnion("kind", [
  z.object({ kind: z.enum(["markdown", "dynamic_markdown"]), text, speakable: z.boolean() }),
  z.object({
    kind: z.enum(["scrolltext", "flipbook"]),
    title: text,
    genre: z.enum(GENRES),
    pages: z.array(z.object({ text, pictures })),
    speakable: z.boolean(),
  }),
  z.object({ kind: z.literal("image_zoom"), pictures }),
  z.object({ kind: z.literal("audio_only"), audioUrl: text }),
]) satisfies z.ZodType<ShownItem>;

const part = z.object({
  type: z.enum(PROBLEM_TYPES),
  ask: text,
  items: z.array(itemSchema),
  speakable: z.boolean(),
});

const blank = z.discriminatedUnion("kind", [
  z.object({ kind: z.literal("dropdown"), options: z.array(text) }),
  z.object({ kind: z.literal("typed") }),
]);

const partSchema = z.discriminatedUnion("interaction", [
  part.extend({
    interaction: z.literal("choose"),
    take: z.enum(["one", "three", "any"]),
    options: faces,
  }),
  part.extend({ interaction: z.literal("pick"), pieces, options: z.array(text), count: z.int() }),
  part.extend({
    interaction: z.literal("blanks"),
    pieces,
    table: z.object({ columns: z.array(text), rows: faces }).optional(),
    blanks: z.array(blank),
  }),
  part.extend({ interaction: z.literal("order"), tiles: faces }),
  part.extend({
    interaction: z.literal("place"),
    layout: z.enum(["gaps", "groups", "pairs"]),
    pieces,
    targets: faces,
    tiles: faces,
  }),
]) satisfies z.ZodType<PartPrompt>;

export const promptSchema = z.object({
  problem_type: z.enum(PROBLEM_TYPES),
  problemItems: z.array(itemSchema),
  subProblemItems: z.array(partSchema),
});

export function toPromptFields({ type, items, parts }: Prompt): z.input<typeof promptSchema> {
  return { problem_type: type, problemItems: items, subProblemItems: parts };
}

export const responseSchema = z
  .array(z.array(z.union([z.int(), z.string().max(200), z.null()])).max(200))
  .max(8)
  .describe(
    "One list for each part. choose, pick: the chosen indexes. blanks: each blank's option index " +
      "or typed text. order: the tile index at each place. place: each tile's target index, or null.",
  ) satisfies z.ZodType<ProblemResponse>;

export const feedbackSchema = z.object({
  right: z.boolean(),
  wrongSpots: z.array(z.int()),
  reasons: z.array(text),
  slips: z.array(z.object({ blank: z.int(), typed: text, index: z.int() })),
}) satisfies z.ZodType<PartFeedback>;

export const solutionSchema = z.object({
  why: text,
  response: responseSchema,
}) satisfies z.ZodType<Solution>;

export const demoStepSchema = z.object({
  tell: text,
  board: z.array(itemSchema),
  reveals: z.array(z.object({ question: text, answer: text })),
}) satisfies z.ZodType<ShownDemoStep>;
