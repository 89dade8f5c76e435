import { z } from "zod";
import { STAFF } from "@/lib/domain/access/routes";
import { setTeacher } from "@/lib/server/classes/class-teachers";
import { moveLearners } from "@/lib/server/classes/move-learners";
import { archiveClass, createClass, updateClass } from "@/lib/server/classes/save-class";
import { startSchoolYear } from "@/lib/server/classes/start-school-year";
import { setPictureSignIn } from "@/lib/server/picture-sign-in/set-picture-sign-in";
import { defineCall } from "../define-call";
import { DONE, recordId, success } from "../fields";
import { learnerIds, line } from "../schemas/class-fields";
import { gradeId } from "../schemas/course-fields";

const classCall = { method: "POST", path: "/classes", access: STAFF, response: success } as const;
const inClass = z.object({ class_id: recordId });
const details = z.object({
  name: line(1, 100),
  school_grade: gradeId.nullable().describe("Null for mixed grades."),
});

export const classCalls = [
  defineCall({
    ...classCall,
    function: "createClass",
    summary: "Makes a class. Unless the caller is an admin, they teach it.",
    params: details.extend({ organization_id: recordId.optional() }),
    response: success.extend({ class_id: z.string() }),
    async run(ctx, { name, school_grade: schoolGrade, organization_id: organizationId }) {
      return { ...DONE, class_id: await createClass(ctx, { name, schoolGrade, organizationId }) };
    },
  }),
  defineCall({
    ...classCall,
    function: "updateClass",
    summary: "Changes a class's name and grade.",
    params: inClass.extend(details.shape),
    async run(ctx, { class_id, name, school_grade }) {
      await updateClass(ctx, class_id, { name, schoolGrade: school_grade });
      return DONE;
    },
  }),
  defineCall({
    ...classCall,
    function: "archiveClass",
    summary: "Archives or restores a class.",
    params: inClass.extend({ archived: z.boolean() }),
    async run(ctx, { class_id, archived }) {
      await archiveClass(ctx, class_id, archived);
      return DONE;
    },
  }),
  defineCall({
    ...classCall,
    function: "setTeacher",
    summary: "Adds a teacher of the same organisation to a class, or takes one off it.",
    params: inClass.extend({ teacher_id: recordId, teaches: z.boolean() }),
    async run(ctx, { class_id, teacher_id, teaches }) {
      await setTeacher(ctx, { classId: class_id, teacherId: teacher_id, teaches });
      return DONE;
    },
  }),
  defineCall({
    ...classCall,
    function: "moveLearners",
    summary: "Takes learners out of one class, puts them in another, or both.",
    params: z.object({
      user_ids: learnerIds,
      from_class_id: recordId.optional(),
      to_class_id: recordId.optional(),
    }),
    async run(ctx, { user_ids, from_class_id: fromClassId, to_class_id: toClassId }) {
      await moveLearners(ctx, { learnerIds: user_ids, fromClassId, toClassId });
      return DONE;
    },
  }),
  defineCall({
    ...classCall,
    function: "startSchoolYear",
    summary: "Moves classes and their learners up a school grade, once in half a year.",
    params: z.object({
      class_ids: z.array(recordId).min(1, "Choose at least one class.").max(2000),
    }),
    response: success.extend({ moved: z.int() }),
    async run(ctx, { class_ids }) {
      return { ...DONE, moved: await startSchoolYear(ctx, class_ids) };
    },
  }),
  defineCall({
    ...classCall,
    function: "setPictureSignIn",
    summary: "Turns the class code and picture passwords on or off for a class's K–2 learners.",
    params: inClass.extend({ enabled: z.boolean() }),
    async run(ctx, { class_id, enabled }) {
      await setPictureSignIn(ctx, class_id, enabled);
      return DONE;
    },
  }),
];
