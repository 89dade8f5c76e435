import type { MediaLinks } from "@/lib/domain/problems/build-prompt";
import type { Db } from "../context";
import { getSecret } from "../secrets";
import { type Sealer, sealer } from "./seal";

/** Read-aloud has its own key, so that a link for a guessed word never matches a problem's link. */
export const MEDIA_KINDS = ["picture", "speech", "read-aloud"] as const;
export type MediaKind = (typeof MEDIA_KINDS)[number];

export async function mediaSealer(db: Db, kind: MediaKind): Promise<Sealer> {
  return sealer(await getSecret(db, "media"), kind);
}

export function mediaUrl(kind: MediaKind, token: string): string {
  return `/media/${kind}/${token}`;
}

export async function mediaLinks(db: Db): Promise<MediaLinks> {
  const pictures = await mediaSealer(db, "picture");
  const speech = await mediaSealer(db, "speech");
  return {
    picture: (source) => mediaUrl("picture", pictures.seal(source)),
    speech: (text) => mediaUrl("speech", speech.seal(text)),
  };
}
