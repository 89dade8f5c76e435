import { createHash, randomUUID } from "node:crypto";
import { mkdir, readdir, readFile, rename, rm, stat, writeFile } from "node:fs/promises";
import path from "node:path";
import { settings } from "../settings";
import { speechClips } from "./speech-clips";
import { synthesize } from "./synthesize";
import { workQueue } from "./work-queue";

const MOST_WAITING = 64;
const MOST_CACHE_BYTES = 512 * 1024 * 1024;
const WRITES_BETWEEN_PRUNINGS = 100;

const enqueue = workQueue<Buffer>(MOST_WAITING);
let writes = 0;

const inFolder = (folder: string, name: string): string =>
  path.join(/* turbopackIgnore: true */ folder, name);

/** The text as a WAV file, made once and then kept on disk. */
export async function cachedSpeech(text: string): Promise<Buffer> {
  const clips = speechClips(text);
  const folder = inFolder(settings().dataDir, "speech");
  const hash = createHash("sha256").update(JSON.stringify(clips)).digest("hex");
  const file = inFolder(folder, `${hash}.wav`);
  return readFile(/* turbopackIgnore: true */ file).catch(() =>
    enqueue(file, async () => {
      const wave = await synthesize(clips);
      await mkdir(folder, { recursive: true });
      if (writes++ % WRITES_BETWEEN_PRUNINGS === 0) await pruneOldest(folder);
      // Renamed into place, so that nobody reads half a file.
      const draft = inFolder(folder, randomUUID());
      await writeFile(draft, wave);
      await rename(draft, file);
      return wave;
    }),
  );
}

async function pruneOldest(folder: string): Promise<void> {
  const names = await readdir(/* turbopackIgnore: true */ folder);
  const files = await Promise.all(
    names.map(async (name) => {
      const file = inFolder(folder, name);
      const stats = await stat(/* turbopackIgnore: true */ file).catch(() => null);
      return { file, size: stats?.size ?? 0, madeAt: stats?.mtimeMs ?? 0 };
    }),
  );
  let bytes = 0;
  for (const { file, size } of files.sort((a, b) => b.madeAt - a.madeAt)) {
    bytes += size;
    if (bytes > MOST_CACHE_BYTES) await rm(file, { force: true });
  }
}
