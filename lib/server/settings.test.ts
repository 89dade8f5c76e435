import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { parseSettings, SETTING_NAMES } from "./settings";

test("with nothing set, it serves production on loopback", () => {
  expect(parseSettings({ DATABASE_URL: "" })).toMatchObject({
    port: 3000,
    host: "127.0.0.1",
    appEnv: "production",
    maxGrade: 12,
    databaseUrl: undefined,
  });
});

test("Kindergarten can be the highest grade", () => {
  expect(parseSettings({ MAX_GRADE: "0" }).maxGrade).toBe(0);
});

test.each([
  [{ PORT: "eighty" }, "PORT must be a whole number from 0 to 65535"],
  [{ REGION: "EU" }, "REGION must be one of US, CN"],
  [{ CONTENT_DIR: "no-such-folder" }, "CONTENT_DIR must be a folder that exists"],
  [
    { DATABASE_URL: "mysql://me:hunter2@db/x" },
    "DATABASE_URL must be an address that starts with postgres:// or postgresql://",
  ],
])("%j is refused in one line that does not repeat it", (env, fault) => {
  expect(() => parseSettings(env)).toThrow(new RegExp(`^Bad setting: ${fault}\\.$`));
});

test(".env.example lists every setting", () => {
  const listed = readFileSync(".env.example", "utf8").match(/(?<=^# )[A-Z_]+(?==)/gm);
  expect(listed?.sort()).toEqual([...SETTING_NAMES].sort());
});

test("the wizard's videos are those of the region", () => {
  const env = {
    TEST_VIDEO_US: "https://us.example/a.mp4",
    TEST_VIDEO_CN: "https://cn.example/a.mp4",
  };
  expect(parseSettings(env).testVideo).toBe(env.TEST_VIDEO_US);
  expect(parseSettings({ ...env, REGION: "CN" })).toMatchObject({
    testVideo: env.TEST_VIDEO_CN,
    productVideo: undefined,
  });
});
