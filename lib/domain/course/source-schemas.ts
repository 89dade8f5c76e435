// The content files as authors write them. YAML is read with every value as text.
import { z } from "zod";
import { SILENCEABLE } from "../problems/problem";
import { GENRES, PROBLEM_TYPES } from "../problems/problem-types";
import { STRANDS } from "./subjects";

const text = z
  .string({
    error: "should be text; put it in single quotes if it holds “: ” or starts with a mark",
  })
  .trim()
  .min(1, "is empty");
const id = text.regex(/^[a-z0-9]+(-[a-z0-9]+)*$/, "takes lower-case letters, digits and hyphens");
const count = z.coerce.number({ error: "should be a number" }).int().positive();
const oneOrMore = z.union([text, z.array(text).min(1)], {
  error: "should be text or a list of texts",
});
const textByText = z.record(z.string(), text);
const allow = z.array(text).optional();

const media = {
  text: text.optional(),
  picture: text.optional(),
  figure: id.optional(),
  say: text.optional(),
};

const partFields = {
  ...media,
  type: z.enum(PROBLEM_TYPES),
  ask: text,
  right: oneOrMore.optional(),
  wrong: textByText.optional(),
  pick: text.optional(),
  fill: text.optional(),
  capitals: z.stringbool().optional(),
  columns: z.array(text).length(2).optional(),
  choices: z.array(text).min(2).optional(),
  rows: textByText.optional(),
  groups: z.record(z.string(), z.array(text).min(1)).optional(),
  pairs: textByText.optional(),
  order: z.array(text).min(3).max(6).optional(),
  tiles: text.optional(),
  also: oneOrMore.optional(),
  word: text.optional(),
};

const partSchema = z.strictObject(partFields);

export const problemSchema = z.strictObject({
  ...partSchema.partial().shape,
  id,
  skill: id.optional(),
  passage: oneOrMore.optional(),
  parts: z.array(partSchema).min(2).max(4).optional(),
  silent: z.array(z.enum(SILENCEABLE)).optional(),
  hint: text.optional(),
  hints: z.array(text).min(2).max(4).optional(),
  why: text,
});

const demoStepSchema = z.strictObject({
  tell: text,
  show: text.optional(),
  picture: media.picture,
  figure: media.figure,
  say: media.say,
  reveal: textByText.optional(),
});

const skillSchema = z.strictObject({
  id,
  name: text,
  strand: z.enum(STRANDS),
  chapter: text,
  order: z.coerce.number({ error: "should be a number" }),
  standards: z.array(text).min(1),
  demo: z.array(demoStepSchema).min(3).max(7),
  quick: z.array(count).min(2).optional(),
  video: z.url({ protocol: /^https?$/ }).optional(),
  seconds: count.optional(),
  streak: count.max(9).optional(),
  assisted: z.array(problemSchema),
  exercises: z.array(problemSchema).min(1),
  allow,
});

const passageSchema = z.strictObject({
  id,
  title: text,
  genre: z.enum(GENRES),
  use: z.enum(["practice", "test"]),
  picture: media.picture,
  figure: media.figure,
  text,
  allow,
});

const wordSchema = z.strictObject({
  id: text.optional(),
  word: text.regex(/^\p{L}[\p{L}’' -]*$/u, "takes only letters"),
  pos: z.enum(["noun", "verb", "adjective", "adverb", "preposition", "conjunction"]),
  means: text,
  examples: z.array(text).min(2),
  cloze: text.optional(),
  picture: media.picture,
  avoid: z.array(text).optional(),
  sounds: text.optional(),
  recording: text.regex(/^[\w-]+\.(mp3|wav|ogg)$/, "names an mp3, wav or ogg file").optional(),
});

const wordChapterSchema = z.strictObject({
  name: text,
  order: z.coerce.number({ error: "should be a number" }),
  words: z.array(wordSchema.required({ cloze: true })).min(1),
  additional: z.array(wordSchema).optional(),
  allow,
});

const testFormSchema = z.strictObject({
  language: z.array(problemSchema),
  reading: z.array(problemSchema),
  allow,
});

/** Each folder of a grade, and what its files hold. */
export const SOURCE_SCHEMAS = {
  passages: passageSchema,
  skills: skillSchema,
  words: wordChapterSchema,
  tests: testFormSchema,
};

export type SourceKind = keyof typeof SOURCE_SCHEMAS;
export type PartSource = z.infer<typeof partSchema>;
export type MediaSource = Pick<PartSource, keyof typeof media>;
export type ProblemSource = z.infer<typeof problemSchema>;
export type SkillSource = z.infer<typeof skillSchema>;
export type PassageSource = z.infer<typeof passageSchema>;
export type WordSource = z.infer<typeof wordSchema>;
