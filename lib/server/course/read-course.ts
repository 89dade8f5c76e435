import { existsSync, readdirSync, readFileSync } from "node:fs";
import path from "node:path";
import { FAILSAFE_SCHEMA, load, YAMLException } from "js-yaml";
import { compileGrade, type Findings, type SourceFile } from "@/lib/domain/course/compile-grade";
import type { Course } from "@/lib/domain/course/course";
import { GRADES } from "@/lib/domain/course/grades";
import { SOURCE_SCHEMAS, type SourceKind } from "@/lib/domain/course/source-schemas";
import { gradeFolder } from "./content-folders";

export interface CourseReading extends Findings {
  course: Course;
  files: (SourceFile & { grade: number })[];
}

/** Reads and compiles content folders. Files with mistakes are reported and left out. */
export function readCourse(roots: string[], grades = GRADES): CourseReading {
  const reading: CourseReading = {
    course: { grades: new Map(), skills: new Map() },
    files: [],
    faults: [],
    places: new Map(),
  };
  const { faults, places } = reading;
  for (const grade of grades) {
    const files = (Object.keys(SOURCE_SCHEMAS) as SourceKind[]).flatMap((kind) =>
      listFiles(roots, grade, kind, /\.ya?ml$/).flatMap((file) => readYaml(file, kind, reading)),
    );
    if (files.length === 0) continue;
    const figures = readFigures(roots, grade);
    const compiled = compileGrade({ grade, files, figures }, { faults, places });
    reading.files.push(...files.map((file) => ({ ...file, grade })));
    reading.course.grades.set(grade, compiled);
    for (const skill of [...compiled.skills.la, ...compiled.skills.voc]) {
      reading.course.skills.set(skill.id, skill);
    }
  }
  return reading;
}

function listFiles(roots: string[], grade: number, folderName: string, ending: RegExp): string[] {
  return roots
    .map((root) => gradeFolder(root, grade, folderName))
    .filter((folder) => existsSync(/* turbopackIgnore: true */ folder))
    .flatMap((folder) =>
      readdirSync(/* turbopackIgnore: true */ folder, { withFileTypes: true })
        .filter((entry) => !entry.isDirectory() && ending.test(entry.name) && entry.name[0] !== ".")
        .map((entry) => path.join(/* turbopackIgnore: true */ folder, entry.name))
        .sort(),
    );
}

function readText(file: string): string {
  return readFileSync(/* turbopackIgnore: true */ file, "utf8").normalize("NFC");
}

function readYaml(file: string, kind: SourceKind, { faults }: Findings): SourceFile[] {
  const text = readText(file);
  if (text.includes("\uFFFD")) {
    const line = text.slice(0, text.indexOf("\uFFFD")).split("\n").length;
    faults.push({ file, path: [], line, message: "is not saved as UTF-8" });
    return [];
  }
  try {
    return [{ file, kind, data: load(text, { schema: FAILSAFE_SCHEMA }) }];
  } catch (error) {
    if (!(error instanceof YAMLException)) throw error;
    const message = `${error.reason}; check the indentation, and quote text that holds “: ” or starts with a mark`;
    faults.push({ file, path: [], line: (error.mark?.line ?? 0) + 1, message });
    return [];
  }
}

export function readFigures(roots: string[], grade: number): Map<string, string> {
  return new Map(
    listFiles(roots, grade, "figures", /\.svg$/).map((file) => {
      const description = /<desc[^>]*>([^<]*)<\/desc>/.exec(readText(file))?.[1] ?? "";
      return [path.basename(file, ".svg"), description.replace(/\s+/g, " ").trim()];
    }),
  );
}
