export const SUBJECTS = ["la", "voc"] as const;
export type Subject = (typeof SUBJECTS)[number];

export function otherSubject(subject: Subject): Subject {
  return subject === "la" ? "voc" : "la";
}

export const SUBJECT_NAMES: Record<Subject, string> = { la: "Language Arts", voc: "Vocabulary" };

export const STRANDS = ["language", "reading"] as const;
export type Strand = (typeof STRANDS)[number];

export const STRAND_NAMES: Record<Strand, string> = {
  language: "Language Skills",
  reading: "Reading Comprehension",
};

export const PROGRAM_ID = 20;

/** The codes that addresses and calls use. */
export const SECTION_TYPES = ["ae.la", "ae.ls", "ae.rc", "ae.voc"] as const;
export type SectionType = (typeof SECTION_TYPES)[number];

export const SECTION_OF = {
  la: "ae.la",
  voc: "ae.voc",
  language: "ae.ls",
  reading: "ae.rc",
} as const satisfies Record<Subject | Strand, SectionType>;

export function subjectOf(section: SectionType): Subject {
  return section === "ae.voc" ? "voc" : "la";
}
