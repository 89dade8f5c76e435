import type { LocalDay } from "@/lib/domain/access/local-day";
import type { License, Role } from "@/lib/domain/access/roles";
import { KINDERGARTEN } from "@/lib/domain/course/grades";
import type { NewUser } from "../accounts/create-user";

export const DEMO_TIME_ZONE = "America/Los_Angeles";

export const DEMO_ORGANIZATIONS: Record<License, string> = {
  INDIVIDUAL: "Willow Home Learners (made up)",
  SCHOOL: "Maple Hill School (made up)",
  AFTERSCHOOL: "Acorn Afterschool Club (made up)",
};

export interface DemoClass {
  name: string;
  schoolGrade: number;
}

export const DEMO_CLASSES: Record<License, DemoClass> = {
  INDIVIDUAL: { name: "Tuesday Tutoring", schoolGrade: 4 },
  SCHOOL: { name: "Room 4", schoolGrade: 4 },
  AFTERSCHOOL: { name: "Word Explorers", schoolGrade: 4 },
};

/** The school's second class, which signs in with pictures. */
export const SUNFLOWERS: DemoClass = { name: "Sunflowers", schoolGrade: KINDERGARTEN };

/** How much learning history a placed learner is given. */
export type DemoProgress =
  | "new"
  | "started"
  | "midway"
  | "farAlong"
  | "readyForAfficiency"
  | "showcase"
  | "steady"
  | "eager"
  | "patchy"
  | "behind"
  | "struggling"
  | "guessing"
  | "absent";

export interface DemoPerson {
  username: string;
  name: `${string} ${string}`;
  role: Role;
  /** There is one organisation for each licence. */
  license: License;
  class: DemoClass;
  note: string;
  /** Absent for staff, and for learners who are not placed yet. */
  progress?: DemoProgress;
  /** A classmate, whose sign-in is not printed. */
  unlisted?: boolean;
  freeze?: { firstDay: LocalDay; lastDay: LocalDay };
  account?: Partial<NewUser>;
}

type Details = Pick<DemoPerson, "progress" | "freeze" | "account">;

/** Everyone in the demo school, in the order listed. `day` counts from today. */
export function demoCast(day: (offset: number) => LocalDay): DemoPerson[] {
  const from =
    (license: License, inClass = DEMO_CLASSES[license]) =>
    (name: DemoPerson["name"], role: Role, note: string, details: Details = {}): DemoPerson => {
      const username = name.slice(0, name.indexOf(" ")).toLowerCase();
      return { username, name, role, license, class: inClass, note, ...details };
    };
  const [home, school, club] = [from("INDIVIDUAL"), from("SCHOOL"), from("AFTERSCHOOL")];
  const sunflower = from("SCHOOL", SUNFLOWERS);
  const subscribed = (start: number, end: number): Partial<NewUser> => ({
    subscriptionStart: day(start),
    subscriptionEnd: day(end),
    payMethod: "manual",
  });
  const trial = (username: string, testAccountType: "regular" | "special"): DemoPerson => ({
    ...home("Trial Learner", "test", `A ${testAccountType} 14-day trial`, {
      account: { testAccountType, ...subscribed(0, 13) },
    }),
    username,
  });

  return [
    home("Maya Rivera", "student", "Start here: grade 4, sees every card", {
      progress: "showcase",
    }),
    home("Leo Okafor", "student", "Grade 4, has not begun", { progress: "new" }),
    home("Priya Nair", "student", "Grade 4, ready for afficiency", {
      progress: "readyForAfficiency",
    }),
    home("Noah Fischer", "student", "Grade 4, not placed yet"),
    home("Zoe Lindqvist", "student", "Subscription ends in 4 days", {
      progress: "started",
      account: subscribed(-120, 4),
    }),
    home("Sam Whitfield", "superStudent", "May run their own setup", { progress: "started" }),
    school("Amara Diallo", "student", "School licence, far along", { progress: "farAlong" }),
    school("Ben Castillo", "student", "School licence, just started", { progress: "started" }),
    school("Chloe Tanaka", "student", "School licence, untimed", {
      progress: "midway",
      account: { timeAllowance: "untimed" },
    }),
    sunflower("Kai Mahoe", "student", "Kindergarten, not placed yet"),
    club("Diego Moreau", "student", "Afterschool licence", { progress: "midway" }),
    trial("af1001", "regular"),
    trial("ag1002", "special"),
    { ...school("Grace Holloway", "schoolTeacher", "Teaches Room 4"), username: "teacher" },
    { ...sunflower("Rosa Ibarra", "schoolTeacher", "Teaches Sunflowers"), username: "kteacher" },
    { ...club("Omar Haddad", "afterschoolTeacher", "Runs Word Explorers"), username: "coach" },
    { ...home("Iris Novak", "tutor", "Tutors the home learners"), username: "tutor" },
    { ...home("Marcus Bell", "accountManager", "Manages the home learners"), username: "manager" },
    { ...club("Helen Park", "lcAdmin", "Administers the club"), username: "lcadmin" },
    { ...school("Ada Quinn", "admin", "Administers the installation"), username: "admin" },
    home("Finn Gallagher", "student", "Frozen: cannot sign in", {
      progress: "new",
      freeze: { firstDay: day(-2), lastDay: day(90) },
    }),
    home("Eva Marchetti", "student", "Expired: cannot sign in", {
      progress: "new",
      account: subscribed(-200, -10),
    }),
    home("Nico Alvarez", "student", "Not started: cannot sign in", {
      account: subscribed(90, 455),
    }),
  ];
}
