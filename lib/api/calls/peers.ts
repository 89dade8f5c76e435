import { z } from "zod";
import { MEMBER_ROLES } from "@/lib/domain/access/roles";
import { SECTION_OF, subjectOf } from "@/lib/domain/course/subjects";
import { MAX_PEERS, type PeerAchievement, REMARKS } from "@/lib/domain/peers/peer-group";
import { requireLearner } from "@/lib/server/access/scope";
import { congratulate } from "@/lib/server/peers/congratulate";
import { getPeerGroup } from "@/lib/server/peers/get-peer-group";
import { setPeerMembership } from "@/lib/server/peers/set-peer-membership";
import { defineCall } from "../define-call";
import { DONE, recordId, success, userId } from "../fields";
import { programId, sectionType, wholeNumber } from "../schemas/course-fields";

const peerCall = { method: "POST", path: "/peergroup", access: { roles: MEMBER_ROLES } } as const;
const learners = { roles: ["student", "superStudent"] } as const;

const ACHIEVEMENT_CODES = {
  honor: "honors",
  highHonor: "high_honors",
  gradeGoal: "achieve grade goal",
} as const;

const achievement = z.object({
  achievement_id: z.string().nullable(),
  achievement: z.enum(ACHIEVEMENT_CODES).nullable(),
  grade_id: z.int().nullable().describe("Only for a grade that you completed yourself."),
  receive_congratulations_from: z.array(z.object({ user_name: z.string(), message: z.int() })),
  own_achievement: z.boolean(),
  congrat_sent: z.boolean(),
});

const peer = achievement.extend({
  user_id: z.string(),
  display_name: z.string().describe("Always the first name and last initial."),
  section_type: sectionType,
});

function toAchievement(each?: PeerAchievement): z.input<typeof achievement> {
  return {
    achievement_id: each?.id ?? null,
    achievement: each ? ACHIEVEMENT_CODES[each.kind] : null,
    grade_id: each?.grade ?? null,
    receive_congratulations_from: (each?.congratulations ?? []).map(({ name, remark }) => ({
      user_name: name,
      message: remark,
    })),
    own_achievement: each?.isOwn ?? false,
    congrat_sent: each?.congratulated ?? false,
  };
}

const groupId = defineCall({
  ...peerCall,
  function: "getPeerGroupID",
  summary: "Whether a learner has a peer group to join, and which one they are in.",
  params: z.object({ user_id: userId }),
  response: success.extend({
    english_peer_site_id: z.string().nullable(),
    peer_group_valid: z.boolean(),
    in_peer_group: z.boolean(),
  }),
  async run(ctx, { user_id }) {
    const { id, state } = await getPeerGroup(ctx, user_id);
    return {
      is_success: true,
      english_peer_site_id: id,
      peer_group_valid: state !== "unavailable",
      in_peer_group: id !== null,
    };
  },
});

const ranking = defineCall({
  ...peerCall,
  function: "getPeerGroupRanking",
  summary: "A learner's own peer group in one subject, best first. It is always up to date.",
  params: z.object({
    user_id: userId,
    english_peer_site_id: z.string().max(100).nullish().describe("Must be the learner's own."),
    section_type: sectionType.default(SECTION_OF.la),
  }),
  response: z.object({
    error_message: z.string().describe("Empty when there is a ranking."),
    peer_progress_data: z.array(
      peer.extend({
        seq: z.int().describe("The rank, which ties share."),
        is_honor: z.boolean(),
        is_high_honor: z.boolean(),
        is_valid_group: z.boolean(),
        current_school_grade: z.int().nullable(),
      }),
    ),
  }),
  async run(ctx, { user_id, english_peer_site_id: asked, section_type }) {
    const { schoolGrade } = await requireLearner(ctx, user_id);
    const group = await getPeerGroup(ctx, user_id);
    if (group.state !== "ranked" || (asked && asked !== group.id)) {
      return { error_message: "Peer group information not available.", peer_progress_data: [] };
    }
    const subject = subjectOf(section_type);
    const achievements = group.achievements.filter((each) => each.subject === subject);
    return {
      error_message: "",
      peer_progress_data: group.rankings[subject].map(({ id, name, rank, honor }) => ({
        ...toAchievement(achievements.find(({ learnerId }) => learnerId === id)),
        user_id: id,
        display_name: name,
        section_type: SECTION_OF[subject],
        seq: rank,
        is_honor: honor !== null,
        is_high_honor: honor === "highHonor",
        is_valid_group: true,
        current_school_grade: schoolGrade,
      })),
    };
  },
});

const newAchievements = defineCall({
  ...peerCall,
  function: "getNewPeerAchievement",
  summary: "The latest achievements in the caller's peer group, newest first.",
  params: z.object({
    user_list: z.array(userId.unwrap()).max(MAX_PEERS).optional().describe("Narrows the group."),
    section_type: sectionType.optional(),
  }),
  response: success.extend({ achievement: z.array(peer) }),
  async run(ctx, { user_list, section_type }) {
    const wanted = (await getPeerGroup(ctx)).achievements
      .filter(({ learnerId }) => user_list?.includes(learnerId) ?? true)
      .filter(({ subject }) => !section_type || subject === subjectOf(section_type));
    return {
      is_success: true,
      achievement: wanted.map((each) => ({
        ...toAchievement(each),
        user_id: each.learnerId,
        display_name: each.name,
        section_type: SECTION_OF[each.subject],
      })),
    };
  },
});

const offList = defineCall({
  ...peerCall,
  access: learners,
  function: "offListPeerGroup",
  summary: "Leaves the peer group, or joins it when off_list is false.",
  params: z.object({ user_id: userId, product_id: programId, off_list: z.boolean() }),
  response: success,
  async run(ctx, { user_id, off_list }) {
    await setPeerMembership(ctx, !off_list, user_id);
    return DONE;
  },
});

const addCongratulation = defineCall({
  ...peerCall,
  access: learners,
  function: "addCongratulationMessage",
  summary: "Sends a peer one of the six remarks, once for each achievement, in the caller's name.",
  params: z.object({
    achievement_id: recordId,
    message: wholeNumber(0, REMARKS.length - 1).default(0),
  }),
  response: success,
  async run(ctx, { achievement_id, message }) {
    await congratulate(ctx, achievement_id, message);
    return DONE;
  },
});

export const peerCalls = [groupId, ranking, newAchievements, offList, addCongratulation];
