// Opens every page of the demo school, wide and narrow, as someone who may see it.
import { readdirSync } from "node:fs";
import path from "node:path";
import { testLink } from "@/lib/domain/placement/links";
import { findActor } from "@/lib/server/access/to-actor";
import { startTest } from "@/lib/server/placement/start-test";
import { makeContext, makeUser } from "@/tests/support/factories";
import { expectSoundAtBothWidths } from "./support/accessibility";
import { expect, test } from "./support/fixtures";

const ROUTES_BY_VISITOR = {
  nobody: ["/", "/login", "/about", "/unAuth", "/classLogin", "/resetPassword", "/firstAdmin"],
  maya: [
    ...["/home", "/courses", "/chapterprofile", "/homeprofile", "/flashcard", "/changePassword"],
    ...["/proficiencyreport", "/proficiencyPage", "/useractivityreport", "/userprogresschart"],
    ...["/honorschart", "/myposition", "/PeerProgress", "/support", "/reviewOutline", "/covid19"],
    "/problems?section_type=ae.la&grade_id=4&phase=LEARNING_SESSION&skill_id=g4-relative-pronouns",
  ],
  priya: ["/reviewafficiencyproblems?section_type=ae.la&grade_id=4"],
  noah: ["/home", "/accountSetup", "/englishAccountSetup", "/configTest", "/testRecords"],
  teacher: [
    ...["/home", "/classes", "/classes/import", "/classes/[classId]", "/classes/[classId]/help"],
    ...["/classes/[classId]/learners", "/classes/[classId]/learners/import"],
    ...["/classes/[classId]/placement", "/classes/[classId]/report", "/classes/[classId]/settings"],
    ...["/classes/[classId]/skills", "/classes/[classId]/skills/one?skill_id=[skillId]"],
    ...["/learners/[learnerId]", "/learners/[learnerId]/report", "/learners/[learnerId]/settings"],
    ...["/learners/[learnerId]/answers", "/learners/[learnerId]/answers/[sessionId]/[slot]"],
    ...["/aeskillmanagement", "/renderingtool?grade_id=4", "/zeus", "/useractivityreport"],
  ],
  manager: [
    ...["/home", "/learners", "/getTestAccount", "/inbox", "/inbox/[testId]"],
    ...["/studyPlan?user_id=[trialId]"],
    "/enroll?user_id=[trialId]",
  ],
  trial: ["/configTestResult?test_session_uuid=[testId]", "/studyPlan"],
  admin: [
    ...["/secret", "/learners/[learnerId]/account", "/admin", "/admin/[organizationId]"],
    ...["/admin/[organizationId]/staff", "/admin/[organizationId]/centers"],
    ...["/admin/[organizationId]/support", "/admin/[organizationId]/audit"],
  ],
};

async function demoIds(db) {
  const { id: classId, organizationId } = await db.class.findFirstOrThrow({
    where: { teachers: { some: { teacher: { username: "teacher" } } } },
  });
  const step = await db.practiceStep.findFirstOrThrow({
    where: {
      right: false,
      session: { subject: "la", learner: { memberships: { some: { classId } } } },
    },
  });
  const result = await db.placementTest.findFirstOrThrow({
    orderBy: { learner: { subscriptionEnd: "desc" } },
    where: {
      endedAt: { not: null },
      learner: { role: "test", accountManager: { username: "manager" } },
    },
  });
  return { ...step, classId, organizationId, testId: result.id, trialId: result.learnerId };
}

test("no page is missing from this file", () => {
  const pages = readdirSync("app", { recursive: true })
    .filter((file) => path.basename(`${file}`) === "page.tsx")
    .map((file) => `/${path.dirname(`${file}`).replace(/\(\w+\)\/?/, "")}`);
  const listed = Object.values(ROUTES_BY_VISITOR).flatMap((routes) =>
    routes.map((route) => route.split("?")[0]),
  );
  expect([...new Set([...listed, "/tests"])].sort()).toEqual(pages.sort());
});

for (const [username, routes] of Object.entries(ROUTES_BY_VISITOR)) {
  test(`every page that ${username} can open is sound`, async ({ page, db, signIn }) => {
    test.slow();
    const ids = await demoIds(db);
    const visitor = await findActor(db, username === "trial" ? { id: ids.trialId } : { username });
    if (visitor) await signIn(visitor);
    for (const route of routes) {
      const response = await page.goto(route.replace(/\[(\w+)\]/g, (_, name) => ids[name]));
      expect(response?.status(), route).toBe(200);
      await expect(page.getByRole("heading", { level: 1 }).first(), route).toBeVisible();
      const destination = route
        .replace("Page", "report")
        .replace(/\?.*/, "")
        .replace(/\[\w+\]/g, "[^/]+");
      if (visitor) await expect(page).toHaveURL(new RegExp(`${destination}(\\?|$)`));
      await expectSoundAtBothWidths(page);
    }
  });
}

test("the test screen is sound", async ({ page, signIn }) => {
  const learner = await makeUser({ placedAt: null });
  await signIn(learner);
  const request = { subject: "voc", shape: { type: "diagnostic" }, fromSetup: true } as const;
  const { id } = await startTest(makeContext(learner, { now: new Date() }), request);
  await page.goto(testLink(id));
  await expect(page.getByRole("heading", { level: 1 }).first()).toBeVisible();
  await expectSoundAtBothWidths(page);
});
