// The way in for `npm start`, `npm run dev`, `npm run build` and `npm test` on a fresh clone.
const [major, minor] = process.versions.node.split(".").map(Number);
if (major < 20 || (major === 20 && minor < 19)) {
  console.error(`Wordgrove needs Node.js 20.19 or later, and this is ${process.versions.node}.`);
  process.exit(1);
}

const { ensureChromium } = await import("./chromium.js");
const { buildSite, generateClient, install, prepareCommand } = await import("./steps.js");
const { announce, run } = await import("./tools.js");

const [task, ...args] = process.argv.slice(2);

/** In this process, so that a signal reaches the server itself. */
async function wordgrove(...command) {
  process.argv.splice(2, Infinity, ...command);
  await import("../bin/wordgrove.js");
}

function check(title, command, ...commandArgs) {
  announce(title);
  run(command, commandArgs);
}

async function runAgainstBuild(script) {
  await TASKS.build();
  await ensureChromium();
  run("node", ["--import", "tsx", script, ...args]);
}

const TASKS = {
  async build() {
    await prepareCommand();
    buildSite();
  },
  // npm runs this when it packs or installs from git, and also before every `npx wordgrove`.
  prepare: () => process.env.npm_command === "exec" || TASKS.build(),
  async start() {
    install();
    generateClient();
    buildSite();
    await wordgrove("start", ...args);
  },
  bench: () => runAgainstBuild("bench/main.ts"),
  failover: () => runAgainstBuild("bench/failover.ts"),
  dev: () => wordgrove("start", "--dev", ...args),
  async test() {
    await prepareCommand();
    check("Lint", "npm", "run", "--silent", "lint");
    check("Formatting", "prettier", "--cache", "--check", ".");
    check("Types", "tsc");
    check("Content", "node", "bin/wordgrove.js", "content", "check");
    check("Unit and database tests", "vitest", "run");
    buildSite();
    await ensureChromium();
    check("Browser tests", "playwright", "test");
  },
};

await TASKS[task]();
