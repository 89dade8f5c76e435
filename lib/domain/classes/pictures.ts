import { isEarlyGrade } from "../course/grades";

/** Always shown in this order, so a child can also remember where to tap. Stored by index. */
export const PASSWORD_PICTURES = [
  { icon: "red-apple", label: "apple" },
  { icon: "soccer-ball", label: "ball" },
  { icon: "automobile", label: "car" },
  { icon: "deciduous-tree", label: "tree" },
  { icon: "star", label: "star" },
  { icon: "house", label: "house" },
  { icon: "balloon", label: "balloon" },
  { icon: "rocket", label: "rocket" },
  { icon: "rainbow", label: "rainbow" },
  { icon: "pizza", label: "pizza" },
  { icon: "drum", label: "drum" },
  { icon: "umbrella", label: "umbrella" },
];

export const PICTURES_IN_PASSWORD = 3;

const ANIMALS = `
  fox dog cat lion tiger-face panda koala frog monkey pig cow horse rabbit mouse bear unicorn
  elephant giraffe zebra hedgehog owl penguin duck chicken flamingo parrot turtle snake crocodile
  whale dolphin tropical-fish octopus crab butterfly honeybee lady-beetle snail sauropod camel`
  .trim()
  .split(/\s+/);

export interface NamedPicture {
  url: string;
  label: string;
}

/** What a child needs to sign in without reading. */
export interface PictureCard {
  classCode: string;
  animal: NamedPicture;
  pictures: NamedPicture[];
}

/** What a class code opens. */
export interface ClassDoor {
  name: string;
  code: string;
  children: { id: string; name: string; animal: NamedPicture }[];
  pictures: NamedPicture[];
  /** Addresses of the spoken instructions. */
  speech: Record<"findName" | "tapPictures" | "tryAgain" | "askTeacher", string>;
}

export function mayUsePictures(schoolGrade: number | null): boolean {
  return schoolGrade !== null && isEarlyGrade(schoolGrade);
}

/**
 * The animal by which each child finds their name. It follows from their id, so it stays when others
 * come and go; of two who would share one, the later in the list takes the next that is free.
 */
export function assignAnimals(learnerIds: string[]): Map<string, string> {
  const taken = new Set<number>();
  return new Map(
    learnerIds.map((id) => {
      if (taken.size === ANIMALS.length) taken.clear();
      let index = [...id].reduce((sum, char) => (sum * 31 + char.charCodeAt(0)) % 9973, 0);
      while (taken.has(index % ANIMALS.length)) index++;
      taken.add(index % ANIMALS.length);
      return [id, ANIMALS[index % ANIMALS.length] as string];
    }),
  );
}

export function animalName(icon: string): string {
  const everyday: Record<string, string> = {
    "tiger-face": "tiger",
    "tropical-fish": "fish",
    "lady-beetle": "ladybug",
    honeybee: "bee",
    sauropod: "dinosaur",
  };
  return everyday[icon] ?? icon;
}

/** No vowels, so a code spells nothing, and no characters that look alike. */
export const CODE_CHARACTERS = "CDFHJKMNPRTVWXY34679";
export const CODE_LENGTH = 8;

export function readClassCode(typed: string): string {
  return typed
    .normalize("NFKC")
    .toUpperCase()
    .replace(/[^A-Z0-9]/g, "");
}

export function showClassCode(code: string): string {
  return `${code.slice(0, CODE_LENGTH / 2)}-${code.slice(CODE_LENGTH / 2)}`;
}
