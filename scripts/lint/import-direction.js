import path from "node:path";

const ROOT = path.resolve(import.meta.dirname, "../..");

const PROJECT = /^@\//;
const FRAMEWORK = /^(next|react|react-dom|server-only)(\/|$)/;
const DATABASE = /^(@prisma\/|@electric-sql\/|pg$|postgres$|@\/lib\/server\/database\/generated)/;
const MARKING = /^@\/lib\/domain\/problems\/(mark|problem$)/;
const under = (...folders) => new RegExp(`^@/(${folders.join("|")})(/|$)`);

/** Each limit forbids what `deny` matches, unless `allow` matches or only `types` are imported. */
const LIMITS = [
  {
    from: ["lib/domain"],
    deny: /./,
    allow: /^(zod$|@\/lib\/domain\/)/,
    why: "lib/domain imports only itself and zod.",
  },
  {
    from: ["lib/server"],
    deny: PROJECT,
    allow: under("lib/domain", "lib/server", "package.json"),
    why: "lib/server imports only itself and lib/domain.",
  },
  {
    from: ["lib/api"],
    deny: PROJECT,
    allow: under("lib/api", "lib/domain", "lib/server", "package.json"),
    why: "lib/api imports only itself, lib/server and lib/domain.",
  },
  {
    from: ["lib/server", "lib/api"],
    deny: FRAMEWORK,
    why: "The command and the tests run this code without Next.",
  },
  {
    from: ["app", "cli", "components", "lib/api", "lib/client", "middleware.ts"],
    deny: DATABASE,
    why: "Only lib/server touches the database.",
  },
  {
    from: ["components", "lib/client"],
    deny: under("app", "cli", "lib/server"),
    why: "Browser code cannot import server code.",
  },
  {
    from: ["components", "lib/client"],
    deny: under("lib/api"),
    allow: under("lib/api/encode-call", "lib/api/paths"),
    types: true,
    why: "Browser code takes only types from lib/api.",
  },
  {
    from: ["components", "lib/client"],
    deny: MARKING,
    why: "Keys and marking stay on the server.",
  },
  {
    from: ["lib/client", "cli"],
    deny: under("app", "components"),
    why: "Only pages and components import components.",
  },
];

const fromRoot = (file) => path.relative(ROOT, file).replaceAll(path.sep, "/");

/** Unlike `no-restricted-imports`, this resolves relative paths, so `../` is no way round it. */
export const importDirection = {
  meta: { type: "problem", schema: [] },
  create(context) {
    const file = fromRoot(context.filename);
    const limits = LIMITS.filter(({ from }) =>
      from.some((folder) => file === folder || file.startsWith(`${folder}/`)),
    );

    function check(node) {
      const written = node.source?.value;
      if (typeof written !== "string") return;
      const target = written.startsWith(".")
        ? `@/${fromRoot(path.resolve(context.filename, "..", written))}`
        : written;
      const typeOnly = (node.importKind ?? node.exportKind) === "type";
      const broken = limits.find(
        ({ deny, allow, types }) =>
          deny.test(target) && !allow?.test(target) && !(types && typeOnly),
      );
      if (broken) context.report({ node: node.source, message: broken.why });
    }

    return {
      ImportDeclaration: check,
      ImportExpression: check,
      ExportAllDeclaration: check,
      ExportNamedDeclaration: check,
    };
  },
};
