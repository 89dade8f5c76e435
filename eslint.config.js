import js from "@eslint/js";
import reactHooks from "eslint-plugin-react-hooks";
import { defineConfig, globalIgnores } from "eslint/config";
import globals from "globals";
import typescript from "typescript-eslint";
import { importDirection } from "./scripts/lint/import-direction.js";

const TESTS = ["**/*.test.{js,ts,tsx}", "tests/**", "e2e/**"];

export default defineConfig(
  globalIgnores(["**/.next", "dist", "data", "test-results", "next-env.d.ts", "**/generated"]),
  js.configs.recommended,
  typescript.configs.recommended,
  {
    languageOptions: { globals: globals.node },
    rules: {
      eqeqeq: "error",
      "@typescript-eslint/no-unused-vars": [
        "error",
        { argsIgnorePattern: "^_", ignoreRestSiblings: true },
      ],
      // `import { type A }` would leave a bare import behind, and pull the module into a bundle.
      "@typescript-eslint/no-import-type-side-effects": "error",
    },
  },
  {
    files: ["{app,components,lib/client}/**/*.{ts,tsx}"],
    extends: [reactHooks.configs.flat.recommended],
  },
  {
    files: ["**/*.{ts,tsx}"],
    ignores: TESTS,
    plugins: { wordgrove: { rules: { "import-direction": importDirection } } },
    rules: {
      "wordgrove/import-direction": "error",
      "@typescript-eslint/explicit-function-return-type": ["error", { allowExpressions: true }],
    },
  },
);
