/** Speech sounds in content, such as `[[sh ih p]]`. */
export const SOUND_MARK = /\[\[([^\]]+)\]\]/g;

/** ARPAbet, and how each sound is printed in a phonics lesson. */
// prettier-ignore
export const SOUND_SPELLINGS: Record<string, string> = {
  aa: "ŏ", ae: "ă", ah: "ŭ", ao: "aw", aw: "ow", ax: "ə", ay: "ī", eh: "ĕ", er: "er", ey: "ā",
  ih: "ĭ", iy: "ē", ow: "ō", oy: "oy", uh: "ŏŏ", uw: "oo",
  b: "b", ch: "ch", d: "d", dh: "th", f: "f", g: "g", hh: "h", jh: "j", k: "k", l: "l", m: "m",
  n: "n", ng: "ng", p: "p", r: "r", s: "s", sh: "sh", t: "t", th: "th", v: "v", w: "w", y: "y",
  z: "z", zh: "zh",
};

/** A sound without its stress digit. */
export function bareSound(sound: string): string {
  return sound.replace(/[012]$/, "");
}

export function printSounds(text: string): string {
  return text.replace(SOUND_MARK, (_, sounds: string) => {
    const spellings = sounds.split(" ").map((sound) => SOUND_SPELLINGS[bareSound(sound)] ?? sound);
    return `/${spellings.join("")}/`;
  });
}
