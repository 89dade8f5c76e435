import { defineConfig } from "vitest/config";

const SOURCES = "{app,cli,components,lib,scripts,tests}/**";

export default defineConfig({
  resolve: { alias: { "@": import.meta.dirname } },
  test: {
    env: { APP_ENV: "test", LOG_LEVEL: "error" },
    // Generous, because a limit is only there to end a test that hangs.
    testTimeout: 60_000,
    hookTimeout: 60_000,
    projects: [
      {
        extends: true,
        test: {
          name: "unit",
          include: [`${SOURCES}/*.test.{js,ts,tsx}`],
          exclude: ["**/*.db.test.ts"],
        },
      },
      {
        extends: true,
        test: {
          name: "database",
          include: [`${SOURCES}/*.db.test.ts`],
          globalSetup: "tests/support/global-setup.ts",
          setupFiles: "tests/support/database-setup.ts",
          // The files take turns on one database, which is emptied between them.
          fileParallelism: false,
          isolate: false,
          sequence: { groupOrder: 1 },
        },
      },
    ],
  },
});
