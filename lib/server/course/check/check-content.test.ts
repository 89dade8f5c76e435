import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { afterAll, describe, expect, it } from "vitest";
import { builtInContent } from "../content-folders";
import { editorSchemas } from "../editor-schemas";
import { exportCourse } from "../export-course";
import { readCourse } from "../read-course";
import { checkContent } from "./check-content";

const SKILL = `id: our-verbs
name: Use verbs
strand: language
chapter: Ours
order: 99
standards: [L.4.1.b]
demo:
  - tell: One.
  - tell: Two.
  - tell: Three.
assisted: []
exercises:
  - id: e1
    type: fill_in_the_blank
    ask: Choose the verb.
    fill: The dogs {*run|runs} fast.
    wrong:
      runs: That form is for one dog.
    hint: Count the dogs.
    why: There are several dogs.
`;

const scratch = mkdtempSync(path.join(tmpdir(), "content-"));
afterAll(() => rmSync(scratch, { recursive: true }));

function schoolFolder(text) {
  const root = mkdtempSync(path.join(scratch, "school-"));
  mkdirSync(path.join(root, "grade-4/skills"), { recursive: true });
  writeFileSync(path.join(root, "grade-4/skills/ours.yaml"), text);
  return root;
}

const faultsIn = (text) =>
  checkContent([schoolFolder(text)]).faults.map((fault) => fault.replace(/^.*?\/ours\.yaml/, ""));

describe("a school's own skill", () => {
  it("passes with Windows line ends and a byte-order mark, and joins the end of its grade", () => {
    const text = `\uFEFF${SKILL.replaceAll("\n", "\r\n")}`;
    expect(faultsIn(text)).toEqual([]);
    const { course } = readCourse([builtInContent(), schoolFolder(text)], [4]);
    expect(course.grades.get(4).chapters.la.at(-1)).toMatchObject({
      name: "Ours",
      skills: [{ id: "our-verbs" }],
    });
  });

  it.each([
    ["ask: Choose the verb.", "ask: Choose: the verb.", /^:15: .*quote text/],
    ["{*run|runs}", "{run|runs}", /^:18: wrong: should say why “run” is wrong/],
    ["{*run|runs}", "{*run|*runs}", /^:16: fill: needs one \*right/],
    ["{*run|runs}", "{*run|runs", /^:16: fill: has a \{ or \}/],
    ["    hint: Count the dogs.\n", "", /^:13: hint: needs “hint”/],
    ["    why:", "    wye:", /^:13: why: is missing/],
    ["  - tell: Three.\n", "", /^:8: demo: needs at least 3 in its list/],
    ["L.4.1.b", "L.4.9.z", /^:1: “L.4.9.z” is not a Common Core/],
    ["Count the dogs", "Cownt the dogs", /^:19: hint: unknown words.*Cownt/],
    ["    hint:", "    picture: <dogg>\n    hint:", /^:19: picture: there is no picture “dogg”/],
    ["    hint:", "    passage: nowhere\n    hint:", /^:19: passage: there is no passage/],
    ["    hint:", "    say: Say [[q]].\n    hint:", /^:19: say: “q” is not/],
  ])("with %j changed to %j is told the line and cause", (from, to, fault) => {
    expect(faultsIn(SKILL.replace(from, to))).toContainEqual(expect.stringMatching(fault));
  });

  it("is told of a repeated id, a copied problem and a wrong encoding", () => {
    const copy = SKILL.slice(SKILL.indexOf("  - id: e1"));
    expect(faultsIn(SKILL + copy)).toEqual([expect.stringMatching(/^:21: id: is already used/)]);
    expect(faultsIn(SKILL + copy.replace("e1", "e2"))).toEqual([
      ":21: is nearly the same problem as our-verbs.e1",
    ]);
    expect(faultsIn(Buffer.from(SKILL.replace("One.", "Café."), "latin1"))).toEqual([
      ":8: is not saved as UTF-8",
    ]);
  });
});

it("the examples in the format's guide load beside the built-in course", () => {
  const guide = readFileSync("docs/content-format.md", "utf8");
  const examples = [...guide.matchAll(/```yaml\n(.*?)```/gs)].map(([, text]) => text);
  const root = schoolFolder(examples[0]);
  for (const [index, folder] of ["passages", "words"].entries()) {
    mkdirSync(path.join(root, "grade-4", folder));
    writeFileSync(path.join(root, "grade-4", folder, "ours.yaml"), examples[index + 1]);
  }
  expect(readCourse([builtInContent(), root], [4]).faults).toEqual([]);
});

it("exports skills, problems with their keys, passages and words", () => {
  const records = exportCourse(readCourse([builtInContent()], [4]).course);
  expect(new Set(records.map((record) => record.kind))).toEqual(
    new Set(["skill", "problem", "passage", "word"]),
  );
  expect(records.find((record) => record.problem_id === "g4-relative-pronouns.a1")).toMatchObject({
    grade: 4,
    pool: "assisted",
    problem_type: "dynamic_selection",
    prompt: expect.stringContaining("The baker ___ made our bread"),
    options: [{ text: "who", correct: true }, { correct: false }, { correct: false }],
  });
  expect(records.filter((record) => record.keyword_type === "primary")).toHaveLength(200);
});

// `npx vitest run lib/server/course -u` rewrites these files after a change to the format.
it.each(Object.entries(editorSchemas()))(
  "keeps content/schemas/%s current",
  async (name, schema) => {
    await expect(`${JSON.stringify(schema, null, 2)}\n`).toMatchFileSnapshot(
      path.join(builtInContent(), "schemas", name),
    );
  },
);
