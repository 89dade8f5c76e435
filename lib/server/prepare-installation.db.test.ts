import { mkdtempSync, rmSync, statSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { afterAll, beforeEach, expect, test } from "vitest";
import { ROLE_CODES } from "@/lib/domain/access/roles";
import { callApi } from "@/tests/support/call-api";
import { emptyDatabase } from "@/tests/support/database";
import { makeSystemContext } from "@/tests/support/factories";
import { demoAccountsFile } from "./demo/accounts-file";
import { openClassDoor } from "./picture-sign-in/picture-classes";
import { prepareInstallation } from "./prepare-installation";

const dataDir = mkdtempSync(path.join(tmpdir(), "wordgrove-"));
const start = (demo: boolean) => prepareInstallation(makeSystemContext(), { demo, dataDir });

beforeEach(emptyDatabase);
afterAll(() => rmSync(dataDir, { recursive: true }));

test("the demo school has every role and licence, is made once, and can be removed", async () => {
  const first = await start(true);
  const accounts = first.demoAccounts;
  expect(first.firstAdminToken).toBeNull();
  expect(statSync(demoAccountsFile(dataDir)).mode & 0o777).toBe(0o600);
  expect(accounts[0].role).toBe("student");
  expect(new Set(accounts.map(({ role }) => role))).toEqual(new Set(Object.values(ROLE_CODES)));

  const replies = await Promise.all(accounts.map((account) => callApi("/userauth:login", account)));
  expect(replies.slice(-3).map(({ body }) => body.status)).toEqual([
    "in_freeze",
    "expired",
    "not_started",
  ]);
  const licenses = replies.slice(0, -3).map(({ body }) => body.data.license);
  expect(new Set(licenses)).toEqual(new Set(["SCHOOL", "AFTERSCHOOL", "INDIVIDUAL"]));

  const [, code, labels] = /Class code (\S+), pictures (.+)/.exec(
    accounts.find(({ username }) => username === "kai").note,
  );
  const door = await openClassDoor(makeSystemContext(), code);
  const byPictures = await callApi("/userauth:loginWithPictures", {
    class_code: code,
    user_id: door.children.find(({ name }) => name === "Kai M.").id,
    pictures: labels
      .split(", ")
      .map((label) => door.pictures.findIndex((picture) => picture.label === label)),
  });
  expect(byPictures.body).toMatchObject({ current_school_grade: 0, landing_page: "/home" });

  expect(await start(true)).toEqual(first);

  const { db } = makeSystemContext();
  await db.organization.deleteMany({ where: { isDemo: true } });
  expect(await start(true)).toEqual({ demoAccounts: [], firstAdminToken: expect.any(String) });
  expect(await db.user.count()).toBe(0);
}, 300_000);

test("without the demo, each start offers the same link until it is used", async () => {
  const first = await start(false);
  expect(first).toEqual({ demoAccounts: [], firstAdminToken: expect.any(String) });
  expect(await start(true)).toEqual(first);
});
