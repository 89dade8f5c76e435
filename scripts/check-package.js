// Installs Wordgrove outside the checkout, from its tarball and from a git URL, and in each
// install serves the demo and answers a problem. It checks what is committed.
import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { pathToFileURL } from "node:url";
import { announce, ROOT } from "./tools.js";

const scratch = mkdtempSync(path.join(tmpdir(), "wordgrove-package-"));

function npm(cwd, ...args) {
  execFileSync("npm", [...args, "--loglevel=error"], {
    cwd,
    stdio: ["ignore", "ignore", "inherit"],
  });
}

async function serve(project, work) {
  const started = Date.now();
  const server = spawn(path.join(project, "node_modules/.bin/wordgrove"), ["start"], {
    cwd: project,
    env: { PATH: process.env.PATH, HOME: path.join(project, "home"), PORT: "0" },
    stdio: ["ignore", "pipe", "inherit"],
  });
  const closed = once(server, "close");
  try {
    const url = await new Promise((resolve, reject) => {
      server.stdout.on("data", (chunk) => {
        const address = /ready at (\S+)/.exec(chunk)?.[1];
        if (address) resolve(address);
      });
      closed.then(() => reject(new Error("The server did not start.")));
    });
    const seconds = (Date.now() - started) / 1000;
    await work(url);
    return seconds;
  } finally {
    server.kill();
    await closed;
  }
}

async function answerAProblem(url, { username, password }) {
  let cookie = "";
  const request = async (route, body) => {
    const method = body ? "POST" : "GET";
    const response = await fetch(url + route, {
      method,
      headers: { cookie },
      body: JSON.stringify(body),
      redirect: "manual",
    });
    assert.equal(response.status, 200, route);
    cookie = response.headers.getSetCookie()[0]?.split(";")[0] ?? cookie;
    return response;
  };
  const call = async (route, name, params) =>
    (await request(`/english/api/v1.0${route}`, { function: name, params })).json();

  await call("/userauth", "login", { username, password });
  const page = await (await request("/courses")).text();
  await request(/\/_next\/static\/[^"]+\.js/.exec(page)[0]);

  const { cards } = await call("/vocabularycards", "getCards", {
    current_grade: 4,
    chapter_id: 10,
  });
  const { _id: skill_id, audio_url } = cards.at(-1);
  assert.ok(
    (await (await request(audio_url)).arrayBuffer()).byteLength > 1000,
    "The word is spoken.",
  );

  const lesson = await call("/content", "skillLearning", {
    section_type: "ae.voc",
    grade_id: 4,
    skill_id,
  });
  const [{ problem_id, subProblemItems }] = lesson.exercises;
  const group_answer = subProblemItems.map((part) => part.tiles?.map((_, index) => index) ?? [0]);
  const reply = await call("/userpractice", "saveUserPracticeAnswer", {
    session_uuid: lesson.session_uuid,
    problem_id,
    group_answer,
  });
  assert.equal(reply.problem.tries, 1, "The answer is marked.");
}

async function check(name, source) {
  announce(`Installing from the ${name}`);
  const project = path.join(scratch, name.replace(" ", "-"));
  mkdirSync(project);
  writeFileSync(path.join(project, "package.json"), "{}");
  npm(project, "install", "--no-audit", "--no-fund", source);

  const packageFiles = () =>
    readdirSync(path.join(project, "node_modules/wordgrove"), { recursive: true });
  const installed = packageFiles();
  const accounts = path.join(project, "home/.local/share/wordgrove/demo-accounts.json");
  const first = await serve(project, (url) =>
    answerAProblem(url, JSON.parse(readFileSync(accounts))[0]),
  );
  const later = await serve(project, async (url) => assert.ok((await fetch(`${url}/login`)).ok));
  assert.deepEqual(packageFiles(), installed, "Nothing is written inside the package.");
  console.log(
    `${name}: works. First start ${first.toFixed(1)} s, later start ${later.toFixed(1)} s.`,
  );
}

try {
  announce("Packing");
  npm(ROOT, "pack", "--pack-destination", scratch);
  await check("tarball", path.join(scratch, readdirSync(scratch)[0]));
  await check("git URL", `git+${pathToFileURL(ROOT)}`);
} finally {
  rmSync(scratch, { recursive: true, force: true });
}
