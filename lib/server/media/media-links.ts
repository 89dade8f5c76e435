import type { MediaLinks } from "@/lib/domain/problems/build-prompt";
import type { Db } from "../context";
import { getSecret } from "../secrets";
import { type Sealer, sealer } from "./seal";

/** Read-aloud has its own key, so that a link for a guessed word never matches a problem's link. */
export const MEDIA_KINDS = ["picture", "speech", "read-aloud"] as const;
export type MediaKind = (typeof MEDIA_KINDS)[number];

// Every reply with a problem needs two, and deriving their keys is slow.
const sealers = new Map<string, Sealer>();

export async function mediaSealer(db: Db, kind: MediaKind): Promise<Sealer> {
  const secret = await getSecret(db, "media");
  const made = sealers.get(kind + secret) ?? sealer(secret, kind);
  sealers.set(kind + secret, made);
  return made;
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
