import { z } from "zod";
import { MANAGERS } from "@/lib/server/manage/change-account";
import { eraseLearner } from "@/lib/server/privacy/erase-learner";
import { exportLearner } from "@/lib/server/privacy/export-learner";
import { defineCall } from "../define-call";
import { recordId, success } from "../fields";

const learner = z.object({ user_id: recordId });

const exportData = defineCall({
  method: "GET",
  path: "/learnerdata/{user_id}",
  summary: "Downloads everything stored about one learner, apart from what signs them in.",
  access: MANAGERS,
  params: learner,
  response: z.object({
    exported_at: z.string(),
    tables: z.record(z.string(), z.array(z.unknown())),
  }),
  async run(ctx, { user_id }, { headers }) {
    const { exportedAt, tables } = await exportLearner(ctx, user_id);
    headers.set("content-disposition", 'attachment; filename="learner-data.json"');
    return { exported_at: exportedAt, tables };
  },
});

const eraseData = defineCall({
  method: "POST",
  path: "/learnerdata",
  function: "eraseLearner",
  summary: "Deletes a learner and all their data for good.",
  access: MANAGERS,
  params: learner.extend({ username: z.string().max(200).describe("The learner's, to confirm.") }),
  response: success.extend({ next_page: z.string() }),
  async run(ctx, { user_id, username }) {
    await eraseLearner(ctx, user_id, username);
    return { is_success: true, next_page: "/learners" };
  },
});

export const privacyCalls = [exportData, eraseData];
