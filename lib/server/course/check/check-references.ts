import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import type { ContentFault } from "@/lib/domain/course/content-fault";
import { GRADES } from "@/lib/domain/course/grades";
import { standardsOf } from "@/lib/domain/course/standards";
import { bareSound, SOUND_MARK, SOUND_SPELLINGS } from "@/lib/domain/problems/sounds";
import { packagePath } from "../../package-root";
import { findContentFile } from "../content-folders";
import type { CourseReading } from "../read-course";
import { faultAt, textsIn } from "./check";

/** Fields that are printed as they stand, where a picture mark would show as text. */
const PROSE_FIELDS = ["ask", "tell", "show", "hint", "why", "pick", "say", "means"];

/** Standards, pictures, sounds and recordings must all exist. */
export function checkReferences(reading: CourseReading): ContentFault[] {
  return [...checkStandards(reading), ...checkMarks(reading)];
}

function checkStandards(reading: CourseReading): ContentFault[] {
  const known = new Set(GRADES.flatMap(standardsOf).flatMap(({ id, parts }) => [id, ...parts]));
  return [...reading.course.grades.values()]
    .flatMap((grade) => grade.skills.la)
    .flatMap((skill) =>
      skill.standards
        .filter((id) => !known.has(id))
        .map((id) => faultAt(reading, skill.id, `“${id}” is not a Common Core L, RL, RI or RF id`)),
    );
}

function pictureNames(): Set<string> {
  const file = createRequire(packagePath("package.json")).resolve("@iconify-json/noto/icons.json");
  return new Set(Object.keys(JSON.parse(readFileSync(file, "utf8")).icons));
}

function checkMarks(reading: CourseReading): ContentFault[] {
  const pictures = pictureNames();
  const faults: ContentFault[] = [];
  for (const { file, data, grade, kind } of reading.files) {
    for (const { text, path, isKey } of textsIn(data)) {
      const field = isKey ? "" : String(path.at(-1));
      const report = (message: string): number => faults.push({ file, path, message });
      const isProse = PROSE_FIELDS.includes(field) || (field === "text" && kind !== "passages");
      for (const [, name = ""] of text.matchAll(/<([a-z0-9-]+)(?::[^>]+)?>/g)) {
        if (!pictures.has(name)) report(`there is no picture “${name}”`);
        else if (isProse) report(`cannot hold the picture <${name}>; put it in “picture”`);
      }
      const marked = field === "sounds" ? `[[${text.replace(/[[\]]/g, "")}]]` : text;
      for (const [, sounds = ""] of marked.matchAll(SOUND_MARK)) {
        const unknown = sounds.split(" ").find((sound) => !(bareSound(sound) in SOUND_SPELLINGS));
        if (unknown !== undefined) report(`“${unknown}” is not a lower-case ARPAbet sound`);
      }
      if (field === "recording" && !findContentFile(grade, "recordings", text)) {
        report(`there is no file recordings/${text}`);
      }
    }
  }
  return faults;
}
