import type { License, Role } from "./roles";

export const ROLE_NAMES: Record<Role, string> = {
  student: "Student",
  superStudent: "Super-student",
  test: "Trial",
  schoolTeacher: "School teacher",
  afterschoolTeacher: "Afterschool teacher",
  tutor: "Tutor",
  accountManager: "Account manager",
  lcAdmin: "Organization admin",
  admin: "Installation admin",
};

export const LICENSE_NAMES: Record<License, string> = {
  SCHOOL: "School",
  AFTERSCHOOL: "Afterschool",
  INDIVIDUAL: "Individual",
};
