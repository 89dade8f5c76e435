const NUMBER = /^[+-]?(\d{1,3}(,\d{3})+|\d+)?(\.\d+)?$/;

/** Removes the differences that a keyboard makes and a learner cannot see. */
export function tidyTypedText(text: string): string {
  return text
    .normalize("NFC")
    .replace(/[\u200B\uFEFF]/g, "")
    .replace(/[‘’‚‛ʼ′]/g, "'")
    .replace(/[“”„‟″]/g, '"')
    .replace(/\s+/g, " ")
    .trim();
}

function asNumber(text: string): number | null {
  return /\d/.test(text) && NUMBER.test(text) ? Number(text.replaceAll(",", "")) : null;
}

function comparable(text: string, capitals: boolean): string {
  const tidy = tidyTypedText(text);
  return capitals ? tidy : tidy.toLowerCase();
}

export function typedTextMatches(typed: string, key: string, capitals: boolean): boolean {
  const [given, wanted] = [comparable(typed, capitals), comparable(key, capitals)];
  const number = asNumber(wanted);
  return number === null ? given === wanted : asNumber(given) === number;
}

/** The first character of the tidied text that departs from the nearest accepted answer. */
export function firstSlip(typed: string, accepted: string[], capitals: boolean): number {
  const given = comparable(typed, capitals);
  const matchedLengths = accepted.map((key) => {
    const wanted = comparable(key, capitals);
    let index = 0;
    while (index < given.length && given[index] === wanted[index]) index++;
    return index;
  });
  return Math.max(...matchedLengths);
}

const LOOKALIKES: Record<string, string> = {
  l: "a lowercase L",
  I: "a capital i",
  "1": "the number one",
  "0": "the number zero",
  " ": "a space",
};

export function explainSlip(typed: string, index: number): string {
  const character = typed[index];
  if (character === undefined) return "Good so far, but something is missing at the end.";
  const name = LOOKALIKES[character] ?? (/\p{L}/u.test(character) ? `“${character}”` : "a mark");
  return `Look at letter ${index + 1}, where you typed ${name}.`;
}
