import { printSounds } from "./sounds";

export function withoutEmphasis(markdown: string): string {
  return markdown.replace(/\*{1,3}(?=\S)([^*]+)\*{1,3}/g, "$1").replace(/~~([^~]+)~~/g, "$1");
}

export function plainText(markdown: string): string {
  return printSounds(withoutEmphasis(markdown)).trim();
}
