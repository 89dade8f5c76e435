import { readFile } from "node:fs/promises";
import path from "node:path";
import type { Db } from "../context";
import { findContentFile } from "../course/content-folders";
import { MEDIA_KINDS, mediaSealer } from "./media-links";
import { notoPicture } from "./noto-pictures";
import { cachedSpeech } from "./speech-cache";

export interface Media {
  bytes: Buffer;
  type: string;
  /** A school may change its own files, while the address stays the same. */
  editable: boolean;
}

const SVG = "image/svg+xml";
const TYPES: Record<string, string> = {
  ".svg": SVG,
  ".mp3": "audio/mpeg",
  ".m4a": "audio/mp4",
  ".ogg": "audio/ogg",
  ".wav": "audio/wav",
};

/** What a link from `mediaLinks` stands for. Holding the link is the permission. */
export async function openMedia(db: Db, kindName: string, token: string): Promise<Media | null> {
  const kind = MEDIA_KINDS.find((each) => each === kindName);
  const source = kind && (await mediaSealer(db, kind)).open(token);
  if (!source) return null;

  const [, folder, grade, name = ""] = /^(figure|recording)\/(\d+)\/(.+)$/.exec(source) ?? [];
  if (kind === "picture") {
    if (folder === "figure")
      return readMedia(findContentFile(Number(grade), "figures", `${name}.svg`));
    const svg = await notoPicture(source);
    return svg === null ? null : { bytes: Buffer.from(svg), type: SVG, editable: false };
  }
  if (kind === "speech" && folder === "recording") {
    return readMedia(findContentFile(Number(grade), "recordings", name));
  }
  return { bytes: await cachedSpeech(source), type: "audio/wav", editable: false };
}

async function readMedia(file: string | null): Promise<Media | null> {
  const type = file && TYPES[path.extname(file).toLowerCase()];
  if (!file || !type) return null;
  return { bytes: await readFile(/* turbopackIgnore: true */ file), type, editable: true };
}
