import { preload } from "react-dom";
import type { Prompt } from "@/lib/domain/problems/prompt";

/** Fetches a coming problem's pictures, wherever they are in it, while feedback is being read. */
export function preloadPictures(prompt: Prompt): void {
  for (const [url] of JSON.stringify(prompt).matchAll(/\/media\/picture\/[\w-]+/g)) {
    preload(url, { as: "image" });
  }
}
