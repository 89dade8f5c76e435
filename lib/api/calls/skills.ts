import { z } from "zod";
import { subjectOf } from "@/lib/domain/course/subjects";
import { MAY_MANAGE_SKILLS, requireAudience } from "@/lib/server/skills/audience";
import { switchedChapters } from "@/lib/server/skills/get-switch-board";
import { type SkillSwitching, switchSkills } from "@/lib/server/skills/switch-skills";
import { defineCall } from "../define-call";
import { DONE, recordId, success } from "../fields";
import { chapterId, gradeId, sectionType, skillId } from "../schemas/course-fields";

const audienceId = recordId.optional();
const inChapter = z.object({
  section_type: sectionType,
  grade: gradeId,
  chapter: chapterId,
  user_id: audienceId.describe("For one learner."),
  class_id: audienceId.describe("For one class. With neither id: the admin's whole organisation."),
});

function readChapter(params: z.output<typeof inChapter>): SkillSwitching {
  const { section_type, grade, chapter, user_id, class_id } = params;
  return {
    audience: { learnerId: user_id, classId: class_id },
    subject: subjectOf(section_type),
    grade,
    chapter,
  };
}

const switching = { method: "POST", path: "/disableskill", access: MAY_MANAGE_SKILLS } as const;

const switchSome = defineCall({
  ...switching,
  function: "enableOrDisableSkill",
  summary: "Switches skills on or off. Without `enable`, it flips each one.",
  params: inChapter.extend({
    skill_ids: z.array(skillId).min(1).max(200),
    enable: z.boolean().optional(),
  }),
  response: success,
  async run(ctx, params) {
    await switchSkills(ctx, {
      ...readChapter(params),
      skillIds: params.skill_ids,
      enable: params.enable,
    });
    return DONE;
  },
});

const switchChapter = defineCall({
  ...switching,
  function: "enableOrDisableAllSkillsByChapter",
  summary: "Switches a whole chapter on or off.",
  params: inChapter.extend({ enable_all_skills: z.boolean() }),
  response: success,
  async run(ctx, params) {
    await switchSkills(ctx, { ...readChapter(params), enable: params.enable_all_skills });
    return DONE;
  },
});

const listDisabled = defineCall({
  ...switching,
  function: "getDisabledSkillsByChapter",
  summary: "The ids of a chapter's disabled skills.",
  params: inChapter,
  response: success.extend({ disabled_skills: z.array(z.string()) }),
  async run(ctx, params) {
    const { audience, subject, grade, chapter } = readChapter(params);
    const chapters = await switchedChapters(
      ctx,
      await requireAudience(ctx, audience),
      subject,
      grade,
    );
    const disabled = chapters[chapter - 1]?.skills.filter((skill) => !skill.enabled) ?? [];
    return { is_success: true, disabled_skills: disabled.map(({ id }) => id) };
  },
});

export const skillCalls = [switchSome, switchChapter, listDisabled];
