import type { Course } from "@/lib/domain/course/course";

export interface SimulationOptions {
  course: Course;
  maxGrade: number;
  schoolGrade: number;
  seed: number;
}
