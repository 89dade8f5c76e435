import { execFile } from "node:child_process";
import { mkdtemp, readFile, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import path from "node:path";
import { promisify } from "node:util";
import { packagePath } from "../package-root";
import type { Clip } from "./speech-clips";
import { joinAsWave, samplesOf, trimAndLevel } from "./wave";

const TIMEOUT_MS = 30_000;
const PAUSE_SECONDS = 0.2;

export async function synthesize(clips: Clip[]): Promise<Buffer> {
  const folder = await mkdtemp(path.join(/* turbopackIgnore: true */ tmpdir(), "wordgrove-voice-"));
  try {
    const script = packagePath("scripts", "voice.js");
    const args = ["--no-warnings", script, folder, JSON.stringify(clips.map((clip) => clip.args))];
    await promisify(execFile)(process.execPath, args, { timeout: TIMEOUT_MS });
    const waves = await Promise.all(
      clips.map((_, index) =>
        readFile(path.join(/* turbopackIgnore: true */ folder, `${index}.wav`)),
      ),
    );
    const levelled = waves.map((wave) => trimAndLevel(samplesOf(wave)));
    return joinAsWave(levelled, PAUSE_SECONDS);
  } finally {
    await rm(folder, { recursive: true, force: true });
  }
}
