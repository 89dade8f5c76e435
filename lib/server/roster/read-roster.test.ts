import fc from "fast-check";
import { strToU8, zipSync } from "fflate";
import iconv from "iconv-lite";
import { describe, expect, it } from "vitest";
import { readRoster } from "./read-roster";

const CSV = `Login,Given name,Family name,Grade,Class
ana1,Inés,Peña,K,Oak
bo2,Chloé,"Park, Jr.",3,Oak
cy3,Noël,D'Arcy,12,Elm
`;
const LEARNERS = [
  ["ana1", "Inés", "Peña", 0, ["Oak"]],
  ["bo2", "Chloé", "Park, Jr.", 3, ["Oak"]],
  ["cy3", "Noël", "D'Arcy", 12, ["Elm"]],
];
const withDelimiter = (mark) => CSV.replace(/,(?! )/g, mark);
const zip = (files) =>
  zipSync(Object.fromEntries(Object.entries(files).map(([name, text]) => [name, strToU8(text)])));

async function read(input) {
  const { learners, problems } = await readRoster(Buffer.from(input));
  return {
    learners: learners.map((each) => [
      each.username,
      each.firstName,
      each.lastName,
      each.grade,
      each.classes,
    ]),
    problems: problems.map(({ line, message }) => `${line}: ${message}`),
  };
}

function workbook(...sheets) {
  const cell = (value, row, column) => {
    const at = `r="${"ABCDE"[column]}${row + 1}"`;
    if (`${value}`.startsWith("#")) return `<c ${at} t="e"><f>A9</f><v>${value}</v></c>`;
    return typeof value === "number"
      ? `<c ${at}><v>${value}</v></c>`
      : `<c ${at} t="inlineStr"><is><t>${value}</t></is></c>`;
  };
  const rowsOf = (rows) =>
    rows.map(
      (cells, row) =>
        `<row r="${row + 1}">${cells.map((value, column) => cell(value, row, column)).join("")}</row>`,
    );
  const each = (make) => sheets.map((_, index) => make(index + 1)).join("");
  const relation = "http://schemas.openxmlformats.org/officeDocument/2006/relationships";
  return zip({
    "xl/workbook.xml": `<workbook xmlns:r="${relation}"><sheets>${each((n) => `<sheet name="S${n}" sheetId="${n}" r:id="r${n}"/>`)}</sheets></workbook>`,
    "xl/_rels/workbook.xml.rels": `<Relationships>${each((n) => `<Relationship Id="r${n}" Type="${relation}/worksheet" Target="worksheets/sheet${n}.xml"/>`)}</Relationships>`,
    ...Object.fromEntries(
      sheets.map((rows, index) => [
        `xl/worksheets/sheet${index + 1}.xml`,
        `<worksheet><sheetData>${rowsOf(rows).join("")}</sheetData></worksheet>`,
      ]),
    ),
  });
}

const SHEET = [
  ["Username", "First", "Last", "Grade level", "Homeroom"],
  ...LEARNERS.map((row) => row.flat()),
];

describe("the same three learners", () => {
  it.each([
    ["plain CSV", CSV],
    ["Excel's UTF-8, with an empty row", `\uFEFF${CSV.replaceAll("\n", "\r\n")},,,,\r\n`],
    ["semicolons in Windows-1252", iconv.encode(withDelimiter(";"), "windows-1252")],
    ["an old Mac file", iconv.encode(CSV.replaceAll("\n", "\r"), "macintosh")],
    ["Excel's Unicode text", iconv.encode(withDelimiter("\t"), "utf-16")],
    ["a title above, a total below", `Students\n\n${CSV}Total,3\n`],
    [
      "spelled-out grades",
      CSV.replace(",K,", ",Kindergarten,")
        .replace(",3,", ",3rd grade,")
        .replace(",12,", ",Grade 12,"),
    ],
    ["padded cells and decomposed accents", withDelimiter(", ").normalize("NFD")],
    ["a repeated header and row", CSV + CSV],
    ["a workbook with a notes sheet", workbook([["Notes"]], SHEET)],
  ])("come from %s", async (_, input) => {
    expect(await read(input)).toEqual({ learners: LEARNERS, problems: [] });
  });
});

it("names each bad line and its cause", async () => {
  const { learners, problems } = await read(
    `${CSV}\ndi4,Di,Wu,31,Elm\nANA1,Ed,Roy,2,Elm\nfa6,Fa,Li, Jr.,2,Elm\ngi7,,Ng,2,Elm\nho8,RenÃ©,Ho,2,Elm\n`,
  );
  expect(learners).toEqual(LEARNERS);
  expect(problems).toEqual([
    "6: There is no grade “31”. Use K, or a number from 1 to 12.",
    "7: The username “ANA1” is on line 2 already.",
    expect.stringMatching(/^8: .*more columns/),
    "9: The first name is missing.",
    expect.stringMatching(/^10: .*lost its accents/),
  ]);
});

it("names a workbook's failed formula, which is not an empty cell", async () => {
  const { learners, problems } = await read(
    workbook([
      ["First", "Last", "Grade"],
      ["Ada", "#N/A", 4],
      ["Bo", "Li", 4],
    ]),
  );
  expect(learners).toEqual([[null, "Bo", "Li", 4, null]]);
  expect(problems).toEqual([expect.stringMatching(/^2: “#N\/A” is a spreadsheet's error/)]);
});

it("takes a failed formula for neither a comment nor a name", async () => {
  const { learners, problems } = await read(
    "First,Last,Grade\n#REF!,Lee,4\nAda,#N/A,4\n# checked in May\nBo,Li,4",
  );
  expect(learners).toEqual([[null, "Bo", "Li", 4, null]]);
  expect(problems).toEqual([
    expect.stringMatching(/^2: “#REF!” is a spreadsheet's error/),
    expect.stringMatching(/^3: “#N\/A” is a spreadsheet's error/),
  ]);
});

it("reads a pasted list of names either way round", async () => {
  const { learners } = await read(
    "1. Inés Peña\nPark, Jr., Chloé\n\nLuz Marie de la Cruz\nSam Page Jr.\nMadu",
  );
  expect(learners.map((row) => row.slice(1, 3))).toEqual([
    ["Inés", "Peña"],
    ["Chloé", "Park, Jr."],
    ["Luz Marie", "de la Cruz"],
    ["Sam", "Page Jr."],
    ["Madu", null],
  ]);
  expect(learners[0]).toEqual([null, "Inés", "Peña", null, null]);
  expect((await read("Name\nPeña, Inés")).learners).toEqual([learners[0]]);
});

it("does not guess at columns with no header, or at namesakes", async () => {
  expect((await read("Peña\tInés")).problems).toEqual([
    expect.stringMatching(/^1: .*add a header/),
  ]);
  expect((await read("Sam Lee\nSam Lee")).problems).toEqual([
    expect.stringMatching(/^2: .*line 1 already/),
  ]);
});

it("reads a student system's export and a Google Classroom download", async () => {
  const system = await readRoster(
    Buffer.from("School_id,Student_id,Last_name,First_name,Grade,Username\n1,77,Total,Inés,0,"),
  );
  expect(system.learners).toMatchObject([
    { externalId: "77", lastName: "Total", grade: 0, username: null },
  ]);
  const classroom = await readRoster(
    Buffer.from(
      "Last Name,First Name,Email Address,Overall Grade\nPoints,,,100\nPeña,Inés,ip@school.example,9",
    ),
  );
  expect(classroom).toMatchObject({
    learners: [{ email: "ip@school.example", grade: null }],
    problems: [],
  });
});

describe("a OneRoster zip", () => {
  const users = [
    ["sourcedId,status,enabledUser,username,givenName,familyName,grades", "role"],
    ["u1,,true,ana1,Inés,Peña,KG", "student"],
    ["u2,tobedeleted,true,gone,Gone,Away,03", "student"],
    ["u3,,false,off,Not,Enabled,03", "student"],
    ["u4,,true,dad,Raúl,Peña,", "parent"],
  ];
  const rest = {
    "classes.csv": "sourcedId,title\nc1,Oak\nc2,Elm",
    "enrollments.csv":
      "classSourcedId,userSourcedId,role,status\nc1,u1,student,\nc2,u1,student,tobedeleted",
  };
  const withRoles = users.map((row) => row.join()).join("\n");
  const withoutRoles = users.map(([row]) => row).join("\n");
  const roles =
    "userSourcedId,roleType,role\nu1,primary,student\nu2,primary,student\nu4,primary,aide";

  it.each([
    ["1.1", { "export/users.csv": withRoles, ...rest }],
    ["1.2", { "users.csv": withoutRoles, "roles.csv": roles, ...rest }],
    ["1.2 without roles", { "users.csv": withoutRoles, ...rest }],
  ])("in version %s gives only its active students", async (_, files) => {
    expect(await read(zip(files))).toEqual({ learners: [LEARNERS[0]], problems: [] });
  });
});

it.each([
  ["too many rows", `First,Last\n${"A,B\n".repeat(50_001)}`, /50,000 rows/],
  ["too many bytes", Buffer.alloc(20 * 2 ** 20 + 1, "a"), /20 MB/],
  ["a zip that unpacks too large", zip({ "users.csv": "a".repeat(21 * 2 ** 20) }), /20 MB/],
  ["a cut-off zip", zip({ "users.csv": CSV }).subarray(0, 60), /damaged/],
  ["an open quote", CSV.replace('Jr."', "Jr."), /^3: A quotation mark/],
  ["two rosters in one workbook", workbook(SHEET, SHEET), /Several sheets/],
  ["two grade columns", "First,Last,Grade,Grade\nA,B,1,2", /^1: Two columns/],
  ["nothing", "\n\n", /no learners/],
])("refuses %s", async (_, input, message) => {
  expect(await read(input)).toEqual({ learners: [], problems: [expect.stringMatching(message)] });
});

it("answers any damage to a file with learners or problems, never a crash", async () => {
  const files = fc.constantFrom(Buffer.from(CSV), workbook(SHEET), zip({ "users.csv": CSV }));
  const damage = fc.array(fc.tuple(fc.nat(), fc.nat(255)), { maxLength: 6 });
  await fc.assert(
    fc.asyncProperty(files, damage, async (file, changes) => {
      const bytes = Buffer.from(file);
      for (const [at, value] of changes) bytes[at % bytes.length] = value;
      const { learners, problems } = await readRoster(bytes);
      expect(learners.length + problems.length).toBeGreaterThan(0);
    }),
    { seed: 20, numRuns: 400 },
  );
});
