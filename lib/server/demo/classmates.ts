import { type License, LICENSES } from "@/lib/domain/access/roles";
import {
  DEMO_CLASSES,
  type DemoClass,
  type DemoPerson,
  type DemoProgress,
  SUNFLOWERS,
} from "./cast";

type Group = DemoProgress | "unplaced";
type Classmates = Partial<Record<Group, DemoPerson["name"][]>>;

/** Enough for a class of 28 at the school, and for peer groups elsewhere. */
const CLASSMATES: Record<License, Classmates> = {
  SCHOOL: {
    farAlong: ["Hana Kobayashi", "Theo Brandt", "Imani Wright"],
    eager: ["Mateo Ruiz", "Freya Olsen"],
    steady: [
      "Aisha Karim",
      "Caleb Monroe",
      "Elena Petrova",
      "Jamal Carter",
      "Lucy Nguyen",
      "Wei Zhang",
    ],
    midway: ["Yusuf Demir"],
    patchy: ["Dylan O'Connor", "Inés Vidal", "Kofi Mensah"],
    struggling: ["Bella Thornton", "Marco Ferrari", "Tessa Boyd"],
    behind: ["Ravi Menon", "Willa Hart"],
    guessing: ["Jasper Cole"],
    absent: ["Nadia Rahman", "Eli Sorensen"],
    unplaced: ["Oscar Delgado", "Ruby Sinclair"],
  },
  INDIVIDUAL: {
    eager: ["Anika Shah", "Felix Romero"],
    midway: ["Gemma Walsh", "Tariq Aziz"],
    started: ["June Abara", "Henry Dubois", "Mila Kovac"],
  },
  AFTERSCHOOL: {
    started: ["Arlo Bennett", "Sofia Marin", "Kenji Mori", "Lena Vogel"],
  },
};

const SUNFLOWER_CLASSMATES: Classmates = {
  started: ["Ivy Chen", "Milo Grant", "Zuri Banda"],
  new: ["Abel Tesfaye", "Luna Ortiz", "Otis Reed", "Pia Larsen"],
};

/** They fill the lists and reports. Staff can give any of them a password. */
export function demoClassmates(): DemoPerson[] {
  return [
    ...LICENSES.flatMap((license) => enrol(CLASSMATES[license], license, DEMO_CLASSES[license])),
    ...enrol(SUNFLOWER_CLASSMATES, "SCHOOL", SUNFLOWERS),
  ];
}

function enrol(classmates: Classmates, license: License, inClass: DemoClass): DemoPerson[] {
  const shared = { role: "student", license, class: inClass, note: "", unlisted: true } as const;
  const groups = Object.entries(classmates) as [Group, DemoPerson["name"][]][];
  return groups.flatMap(([group, names]) =>
    names.map((name): DemoPerson => {
      const letters = name.normalize("NFD").replace(/[^A-Za-z ]/g, "");
      const username = letters.toLowerCase().replace(" ", ".");
      const progress = group === "unplaced" ? undefined : group;
      return { ...shared, username, name, progress };
    }),
  );
}
