import { randomInt } from "node:crypto";
import { hash, verify } from "@node-rs/argon2";

// Short words that a child can read off a card and spell only one way.
const WORDS = `
  acorn apple badge banjo bell bird boat book brave bunny cabin camel candy cloud comet crab
  daisy drum duck eagle fern fish flag fox frog fudge goat grape green happy hill honey
  jam jelly kite koala lake lemon lion mango maple melon moon moss nest otter panda peach
  pond puppy river robin sand seed shell snow star sunny swan tiger train tree tulip zebra`
  .trim()
  .split(/\s+/);

/** In place of the hash, until an imported learner's card is printed. Nothing matches it. */
export const NO_PASSWORD = "";

/** Such as `maple-otter-4821`. */
export function randomPassword(): string {
  const word = (): string | undefined => WORDS[randomInt(WORDS.length)];
  return `${word()}-${word()}-${randomInt(1000, 10_000)}`;
}

// Keyboards compose accented letters differently, so both sides are normalised.
export function hashPassword(password: string): Promise<string> {
  return hash(password.normalize("NFKC"));
}

let decoy: Promise<string> | undefined;

/** With no hash it takes as long to say no, so that timing does not reveal who has an account. */
export async function verifyPassword(
  passwordHash: string | undefined,
  password: string,
): Promise<boolean> {
  const against = passwordHash || (await (decoy ??= hashPassword(randomPassword())));
  return (await verify(against, password.normalize("NFKC"))) && Boolean(passwordHash);
}
