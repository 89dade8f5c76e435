import { ESLint } from "eslint";
import { expect, test } from "vitest";

const eslint = new ESLint();

test.each([
  ["lib/domain/a.ts", 'import "zod"; import "./b";', true],
  ["lib/domain/a.ts", 'import "node:fs";', false],
  ["lib/domain/a.ts", 'import "../server/errors";', false],
  ["lib/server/a.ts", 'import "@/lib/domain/b"; import "next-auth/jwt";', true],
  ["lib/server/a.ts", 'import "next/headers";', false],
  ["lib/server/a.ts", 'export * from "@/lib/api/table";', false],
  ["app/page.tsx", 'import "@/lib/server/database/generated/client";', false],
  ["components/a.tsx", 'import type { A } from "@/lib/api/table";', true],
  ["components/a.tsx", 'import { calls } from "@/lib/api/table";', false],
  ["components/a.tsx", 'await import("@/lib/server/settings");', false],
  ["components/a.tsx", 'import "@/lib/domain/problems/problem-types";', true],
  ["components/a.tsx", 'import "@/lib/domain/problems/problem";', false],
  ["lib/client/a.ts", 'import "../domain/problems/mark-part";', false],
])("in %s, %s is allowed: %s", async (filePath, code, allowed) => {
  const [{ messages }] = await eslint.lintText(code, { filePath });
  expect(messages.every(({ ruleId }) => ruleId !== "wordgrove/import-direction")).toBe(allowed);
});
