import type { Context } from "../context";
import { mediaSealer, mediaUrl } from "./media-links";

/** Speech for browsers that have no voice of their own, and for text that holds speech sounds. */
export async function readAloudLink({ db }: Context, text: string): Promise<string> {
  return mediaUrl("read-aloud", (await mediaSealer(db, "read-aloud")).seal(text));
}
