import { describe, expect, it } from "vitest";
import type { CallParams } from "@/lib/client/call";
import { DAY_MS } from "@/lib/domain/time";
import { callApi, tokenFor } from "@/tests/support/call-api";
import { dumpTables } from "@/tests/support/database";
import { makeClass, makeContext, makeUser } from "@/tests/support/factories";
import type { NewUser } from "../accounts/create-user";
import { listClassLearners } from "../classes/list-class-learners";
import { database } from "../database/client";
import { listLearners } from "../manage/list-learners";
import { getOverview } from "../reports/get-overview";

type Options = Partial<CallParams<"/roster:importRoster">>;

async function classroom(staff: Partial<NewUser> = {}) {
  const as = await makeUser({ role: "schoolTeacher", ...staff });
  const { id: classId } = await makeClass(as, []);
  const read = async (text: string) => {
    const content = Buffer.from(text).toString("base64");
    return (await callApi("/roster:readRoster", { content }, { as })).body;
  };
  const request = async (text: string, options?: Options) => ({
    rows: (await read(text)).rows,
    class_id: classId,
    default_grade: 3,
    ...options,
  });
  return {
    as,
    read,
    preview: async (text: string, options?: Options) =>
      (await callApi("/roster:previewImport", await request(text, options), { as })).body.rows,
    save: async (text: string, options?: Options) =>
      (await callApi("/roster:importRoster", await request(text, options), { as })).body,
    learners: () =>
      database().user.findMany({
        where: { memberships: { some: { classId } } },
        orderBy: { username: "asc" },
      }),
  };
}

describe("the preview", () => {
  it("makes usernames, steps around taken ones, and saves nothing", async () => {
    const { preview, as } = await classroom();
    await makeUser({ username: "Ben.Liu" });
    const rows = await preview("Zoë O'Brien\nLiu, Ben\n明 王\nMary Ann Strauß-Vega");
    expect(rows.map((row) => row.username)).toEqual([
      "zoe.obrien",
      "ben.liu2",
      "learner",
      "mary.strauss",
    ]);
    expect(await database().user.count({ where: { organizationId: as.organization.id } })).toBe(1);
  });

  it("asks for a missing grade, and takes Kindergarten for an answer", async () => {
    const { preview } = await classroom();
    const [asked] = await preview("Ivy Lane", { default_grade: null });
    expect(asked).toMatchObject({ outcome: "problem", notes: ["Choose a grade."] });
    const [answered] = await preview("Ivy Lane", { default_grade: 0 });
    expect(answered).toMatchObject({ outcome: "new", grade: 0 });
  });

  it("hands back a bad line's other fields for mending", async () => {
    const { problems } = await (await classroom()).read("First,Last,Grade,Username\nAl,Bo,14,albo");
    expect(problems).toMatchObject([
      { line: 2, row: { first_name: "Al", last_name: "Bo", grade: null, username: "albo" } },
    ]);
  });

  it("checks edited rows against each other", async () => {
    const { read, preview } = await classroom();
    const rows = (await read("Al Bo\nCy Do")).rows.map((row) => ({ ...row, username: "same" }));
    expect((await preview("", { rows }))[1]?.notes).toEqual([
      "This username is on line 1 already.",
    ]);
  });
});

describe("importing again", () => {
  it.each([
    ["name", "Name\nJosé Díaz", "Name,Grade\njose diaz,4"],
    ["student id", "Student id,Name\n77,Ann Lee", "Student id,Name,Grade\n77,Alex Park,4"],
    ["username", "Username,Name\nalee,Ann Lee", "Username,Name,Grade\nALee,Ann Park,4"],
    ["e-mail", "Email,Name\nj@x.test,Jon Roe", "Email,Name,Grade\nJ@x.test,Jonathan Doe,4"],
  ])("finds a learner by %s", async (_, before, after) => {
    const { save, learners } = await classroom();
    expect(await save(before)).toMatchObject({ added: 1 });
    const [first] = await learners();
    expect(await save(before)).toMatchObject({ added: 0, updated: 0, unchanged: 1 });
    expect(await save(after)).toMatchObject({ added: 0, updated: 1 });
    expect(await learners()).toMatchObject([{ id: first?.id, schoolGrade: 4 }]);
  });

  it("keeps what the new file lacks, and those it leaves out", async () => {
    const { save, learners } = await classroom();
    await save("Name,Grade,Email\nKim Oh,K,kim@x.test\nLou Oh,1,");
    await save("Kim Oh");
    expect(await learners()).toMatchObject([
      { firstName: "Kim", schoolGrade: 0, email: "kim@x.test" },
      { firstName: "Lou", archivedAt: null },
    ]);
  });

  it("does not take a sister or a namesake for the same child", async () => {
    const { save, learners } = await classroom();
    await save("Name,Email,Student id\nMia Cho,home@x.test,\nSam Wu,,1");
    await save("Name,Email,Student id\nNoa Cho,home@x.test,\nSam Wu,,2");
    expect(await learners()).toHaveLength(4);
  });

  it("offers the account of a namesake in another of the importer's classes", async () => {
    const { as, save, preview } = await classroom();
    await save("Eve Marsh");
    const other = { class_id: (await makeClass(as, [])).id };
    expect(await preview("Eve Marsh", other)).toMatchObject([
      { outcome: "new", notes: [expect.stringContaining("type their username, eve.marsh.")] },
    ]);
    expect(await save("Name,Username\nEve Marsh,eve.marsh", other)).toMatchObject({ updated: 1 });
  });

  it("does not hand one child's account to another with the same username", async () => {
    const { save, preview } = await classroom();
    await save("Username,Name\nuser7,Mia Cho");
    expect((await preview("Username,Name\nuser7,Tom Fay"))[0]?.outcome).toBe("problem");
  });

  it("adds nobody twice when the same file is sent twice at once", async () => {
    const { save, learners } = await classroom();
    await Promise.all([save("Pia Rao"), save("Pia Rao")]);
    expect(await learners()).toHaveLength(1);
  });
});

describe("a colleague's learner", () => {
  async function colleagues(file: string) {
    const theirs = await classroom();
    await theirs.save(file);
    const organizationId = theirs.as.organization.id;
    await database().user.updateMany({
      where: { organizationId },
      data: { createdAt: new Date(0) },
    });
    const head = makeContext(await makeUser({ role: "lcAdmin", organizationId }));
    return { theirs, mine: await classroom({ organizationId }), head };
  }

  it.each([
    ["Username,Name\ngil5,Gil Ames", /^The username “gil5” is taken\./],
    ["Student id,Name\nA5,Gil Ames", /^This student id is in use\./],
    ["Email,Name\ngil@x.test,Gil Ames", /^This e-mail address is in use\./],
  ])("is not touched, described or made again: %j", async (file, message) => {
    const { theirs, mine } = await colleagues(file);
    const before = await theirs.learners();
    const rows = await mine.preview(file.replace("Ames", "Other"), { default_grade: 7 });
    expect(rows).toMatchObject([
      { outcome: "problem", grade: 7, notes: [expect.stringMatching(message)] },
    ]);
    expect(JSON.stringify(rows)).not.toMatch(/ames/i);
    expect(await mine.save(file)).toMatchObject({ is_success: false });
    expect(await theirs.learners()).toEqual(before);
  });

  it("does not stand in the way of a sister, or of another school's ids", async () => {
    const { mine } = await colleagues("Student id,Email,Name\n5,home@x.test,Gil Ames");
    expect(await mine.save("Email,Name\nhome@x.test,Ida Ames")).toMatchObject({ added: 1 });
    const elsewhere = await classroom();
    expect(await elsewhere.save("Student id,Name\n5,Gil Ames")).toMatchObject({ added: 1 });
  });

  it("is pointed out to an admin, and not to the teacher, when only the name is shared", async () => {
    const { mine, head } = await colleagues("Student id,Name\n,Hal Voss\n1,Sam Wu");
    const file = "Student id,Name\n,hal voss\n2,Sam Wu";
    expect(await mine.preview(file)).toMatchObject(Array(2).fill({ outcome: "new", notes: [] }));
    await mine.save(file);
    const query = { search: "", filter: "duplicates", page: 1 } as const;
    const { lines } = await listLearners(head, query);
    expect(lines.map(({ name }) => name).sort()).toEqual(["Hal Voss", "hal voss"]);
    expect(await getOverview(head)).toMatchObject({ duplicates: 2 });
    expect((await listLearners(makeContext(mine.as), query)).total).toBe(0);
    const later = new Date(head.now.getTime() + 31 * DAY_MS);
    expect((await listLearners({ ...head, now: later }, query)).total).toBe(0);
  });
});

describe("saving", () => {
  it("is all or nothing", async () => {
    const { as, read } = await classroom();
    const { rows } = await read(`Name,Username,Class\nAl Bo,,New\nCy Do,${as.username},New`);
    const token = await tokenFor(as);
    const before = await dumpTables();
    const reply = await callApi("/roster:importRoster", { rows, default_grade: 1 }, { token });
    expect(reply.status).toBe(409);
    expect(await dumpTables()).toEqual(before);
  });

  it("gives a manager their learners, who cannot sign in before they have a card", async () => {
    const { as, save, learners } = await classroom({ role: "accountManager" });
    await save("Uma Vale");
    expect(await learners()).toMatchObject([{ accountManagerId: as.id, role: "student" }]);
    const login = await callApi("/userauth:login", { username: "uma.vale", password: "x" });
    expect(login.status).toBe(401);
  });

  it("lists a class by the alphabet, whatever the case and accents", async () => {
    const { as, save } = await classroom();
    const { class_ids } = await save("Al Young\nBo de la Cruz\nCy Álvarez");
    const listed = await listClassLearners(makeContext(as), class_ids[0] ?? "");
    expect(listed.map(({ lastName }) => lastName)).toEqual(["Álvarez", "de la Cruz", "Young"]);
  });

  it("takes a whole school, and makes its classes once", { timeout: 120_000 }, async () => {
    const { as, save } = await classroom();
    const lines = Array.from({ length: 3000 }, (_, n) => `${n},Kid Many,${n % 10},Set ${n % 100}`);
    const file = ["Student id,Name,Grade,Class", ...lines].join("\n");
    expect(await save(file)).toMatchObject({ added: 3000 });
    expect(await save(file.replaceAll("Many", "More"))).toMatchObject({ added: 0, updated: 3000 });
    const classes = await database().class.findMany({
      where: { name: { startsWith: "Set" }, teachers: { some: { teacherId: as.id } } },
      include: { _count: { select: { members: true } } },
    });
    expect(classes.map(({ _count }) => _count.members)).toEqual(Array(100).fill(30));
    expect(classes.find(({ name }) => name === "Set 10")?.schoolGrade).toBe(0);
  });
});
