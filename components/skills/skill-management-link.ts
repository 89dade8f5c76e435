import type { Audience } from "@/lib/domain/course/skill-switches";
import { SECTION_OF } from "@/lib/domain/course/subjects";
import type { CoursePlace } from "@/lib/domain/practice/links";

export function skillManagementLink(
  { classId, learnerId }: Audience,
  place: Partial<CoursePlace> = {},
): string {
  const query = new URLSearchParams();
  if (classId) query.set("class_id", classId);
  if (learnerId) query.set("user_id", learnerId);
  if (place.subject) query.set("section_type", SECTION_OF[place.subject]);
  if (place.grade !== undefined) query.set("grade_id", String(place.grade));
  return `/aeskillmanagement?${query}`;
}
