import { spawn } from "node:child_process";
import { once } from "node:events";
import { packagePath } from "@/lib/server/package-root";
import { SETTING_NAMES } from "@/lib/server/settings";

/** Starts the real command. Every setting not given is blanked, so a developer's .env is not used. */
export function spawnWordgrove(args: string[], settings: Record<string, string>) {
  const blanks = Object.fromEntries(SETTING_NAMES.map((name) => [name, ""]));
  // Playwright forces colour on its workers, and the output is to be read as plain text.
  const { FORCE_COLOR, ...inherited } = process.env;
  const child = spawn(process.execPath, [packagePath("bin", "wordgrove.js"), ...args], {
    env: { ...inherited, ...blanks, APP_ENV: "test", PORT: "0", DEMO_WEEKS: "0", ...settings },
  });
  const output = { stdout: "", stderr: "" };
  child.stdout.on("data", (chunk) => (output.stdout += chunk));
  child.stderr.on("data", (chunk) => (output.stderr += chunk));
  const finished = once(child, "close").then(([code]) => ({ code: code as number, ...output }));
  return { child, output, finished };
}

/** Serves the production build on a free port. */
export async function startServer(settings: Record<string, string>, args: string[] = []) {
  const { child, output, finished } = spawnWordgrove(["start", ...args], settings);
  const url = await new Promise<string>((resolve, reject) => {
    child.stdout.on("data", () => {
      const address = /ready at (\S+)\n/.exec(output.stdout)?.[1];
      if (address) resolve(address);
    });
    void finished.then(({ stderr }) => reject(new Error(`The server did not start:\n${stderr}`)));
  });
  return {
    url,
    child,
    output,
    stop(signal: NodeJS.Signals = "SIGTERM") {
      child.kill(signal);
      return finished;
    },
  };
}
