"use client";

import { useRouter } from "next/navigation";
import type { ReactNode } from "react";
import { Select } from "@/components/ui/field";
import { gradeName, GRADES } from "@/lib/domain/course/grades";
import type { ChapterOption } from "@/lib/domain/course/review";
import { SECTION_OF, type Subject, SUBJECT_NAMES, SUBJECTS } from "@/lib/domain/course/subjects";

interface SkillPickerProps {
  subject: Subject;
  grade: number;
  chapters: ChapterOption[];
  chapter: ChapterOption | undefined;
  skillId: string | undefined;
}

export function SkillPicker({
  subject,
  grade,
  chapters,
  chapter,
  skillId,
}: SkillPickerProps): ReactNode {
  const router = useRouter();
  const place = { section_type: SECTION_OF[subject], grade_id: String(grade) };
  const fields = [
    {
      name: "section_type",
      label: "Section",
      value: SECTION_OF[subject],
      options: SUBJECTS.map((each) => ({ id: SECTION_OF[each], name: SUBJECT_NAMES[each] })),
    },
    {
      name: "grade_id",
      label: "Grade",
      value: grade,
      options: GRADES.map((id) => ({ id, name: gradeName(id) })),
    },
    { name: "chapter_id", label: "Chapter", value: chapter?.id, options: chapters },
    {
      name: "skill_id",
      label: subject === "la" ? "Skill" : "Word",
      value: skillId,
      options: chapter?.skills ?? [],
    },
  ];
  return (
    <div className="grid grid-cols-1 gap-4 sm:grid-cols-2 lg:grid-cols-[2fr_2fr_3fr_4fr] print:hidden">
      {fields.map(({ name, label, value, options }) => (
        <Select
          key={name}
          label={label}
          value={value ?? ""}
          disabled={options.length === 0}
          onChange={(event) =>
            router.push(
              `/renderingtool?${new URLSearchParams({ ...place, [name]: event.target.value })}`,
              { scroll: false },
            )
          }
        >
          {options.map((option) => (
            <option key={option.id} value={option.id}>
              {option.name}
            </option>
          ))}
        </Select>
      ))}
    </div>
  );
}
