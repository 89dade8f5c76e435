import type { Problem } from "../problems/problem";
import type { Course, Word } from "./course";
import { isPreReaderGrade, KINDERGARTEN } from "./grades";
import { WORD_PROBLEM_MAKERS, type WordProblemKind } from "./word-problem-makers";
import { rivalsOf } from "./word-rivals";

/** A kind of problem and which variant of it: variants differ in their wrong options. */
type Recipe = `${WordProblemKind}-${number}`;

/** What a word is asked in its lesson (index 0) and at each level after it, harder each time. */
const READER_LADDER: Recipe[][] = [
  ["meaning-1", "sentence-1", "pairing-1", "picture-1", "meaning-2", "sentence-2"],
  ["word-1", "name-1", "meaning-3"],
  ["cloze-1", "cloze-2"],
  ["unscramble-1"],
  ["spell-1"],
];

const PRE_READER_LESSON: Recipe[] = [
  "picture-1",
  "meaning-1",
  "sentence-1",
  "picture-2",
  "meaning-2",
];

const GRADE_1_LADDER: Recipe[][] = [
  PRE_READER_LESSON,
  ["name-1", "word-1"],
  ["meaning-3", "word-2"],
  ["cloze-1", "cloze-2"],
  ["unscramble-1"],
];

// Kindergarten neither types nor spells.
const KINDERGARTEN_LADDER: Recipe[][] = [
  PRE_READER_LESSON,
  ["picture-3", "meaning-3"],
  ["name-1", "word-1"],
  ["word-2", "sentence-2"],
  ["cloze-1", "cloze-2"],
];

const TEST_RECIPES: Recipe[] = ["meaning-9", "word-9"];
const PRE_READER_TEST_RECIPES: Recipe[] = ["picture-9", "word-9"];

function ladderOf(word: Word): Recipe[][] {
  if (word.grade === KINDERGARTEN) return KINDERGARTEN_LADDER;
  return isPreReaderGrade(word.grade) ? GRADE_1_LADDER : READER_LADDER;
}

const made = new WeakMap<Word, Map<Recipe, Problem | null>>();

function make(word: Word, recipe: Recipe, course: Course): Problem | null {
  const kind = recipe.split("-")[0] as WordProblemKind;
  const count = isPreReaderGrade(word.grade) ? 2 : 3;
  const draft = WORD_PROBLEM_MAKERS[kind](word, (suits) =>
    rivalsOf(word, course, { count, salt: recipe, suits }),
  );
  if (!draft) return null;
  const { part, hint, why } = draft;
  const pool = recipe.endsWith("-9") ? "test" : "exercise";
  const id = `${word.id}.${recipe}`;
  return {
    id,
    skillId: word.id,
    type: part.type,
    pool,
    items: [],
    parts: [part],
    silent: [],
    hints: [hint],
    why,
  };
}

function fromRecipes(word: Word, recipes: Recipe[], course: Course): Problem[] {
  const cache = made.get(word) ?? new Map<Recipe, Problem | null>();
  made.set(word, cache);
  return recipes.flatMap((recipe) => {
    if (!cache.has(recipe)) cache.set(recipe, make(word, recipe, course));
    return cache.get(recipe) ?? [];
  });
}

/** The problems for a word at a level: 0 is its lesson, and the top level draws on all the rest. */
export function wordProblems(word: Word, level: number, course: Course): Problem[] {
  const ladder = ladderOf(word);
  const problems = fromRecipes(word, ladder[level] ?? ladder.slice(1).flat(), course);
  // A word with no fair rivals can still be unscrambled.
  return problems.length > 0 ? problems : fromRecipes(word, ["unscramble-1"], course);
}

/** Quick choice problems for placement. */
export function wordTestProblems(word: Word, course: Course): Problem[] {
  const recipes = isPreReaderGrade(word.grade) ? PRE_READER_TEST_RECIPES : TEST_RECIPES;
  return fromRecipes(word, recipes, course);
}

export function allWordProblems(word: Word, course: Course): Problem[] {
  return [...fromRecipes(word, ladderOf(word).flat(), course), ...wordTestProblems(word, course)];
}
