import { existsSync } from "node:fs";
import path from "node:path";
import { gradeShortName } from "@/lib/domain/course/grades";
import { packagePath } from "../package-root";
import { settings } from "../settings";

export function builtInContent(): string {
  return packagePath("content");
}

/** The built-in course, then the school's own files. */
export function contentRoots(): string[] {
  const own = settings().contentDir;
  return own ? [builtInContent(), own] : [builtInContent()];
}

export function gradeFolder(root: string, grade: number, folder: string): string {
  const name = `grade-${gradeShortName(grade).toLowerCase()}`;
  return path.join(/* turbopackIgnore: true */ root, name, folder);
}

export function findContentFile(
  grade: number,
  folder: "figures" | "recordings",
  fileName: string,
): string | null {
  const candidates = contentRoots().map((root) =>
    path.join(
      /* turbopackIgnore: true */ gradeFolder(root, grade, folder),
      path.basename(fileName),
    ),
  );
  return candidates.findLast((file) => existsSync(/* turbopackIgnore: true */ file)) ?? null;
}
