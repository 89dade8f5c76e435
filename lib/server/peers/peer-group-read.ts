import type { Subject } from "@/lib/domain/course/subjects";
import {
  ACHIEVEMENT_DAYS,
  MAX_PEERS,
  MIN_PEERS,
  NO_PEER_GROUP,
  type Peer,
  type PeerAchievement,
  type PeerGroup,
  publicName,
  rankPeers,
} from "@/lib/domain/peers/peer-group";
import {
  type Achievement,
  type GradeScore,
  type Honor,
  honorOf,
  honorTargets,
  type HonorTargets,
  positionOf,
} from "@/lib/domain/rewards/honors";
import { DAY_MS } from "@/lib/domain/time";
import { Prisma } from "../database/generated/client";
import { jsonList, type Read } from "../database/reads";
import type { Situation } from "../home/situation";
import { schoolGradeOrDefault } from "../progress/current-grades";

interface Named {
  id: string;
  firstName: string;
  lastName: string;
}

interface Member extends Named {
  number: number;
  standings: Standings;
}

interface StoredAchievement extends Pick<Achievement, "kind" | "subject" | "grade"> {
  id: string;
  learnerId: string;
  congratulations: (Named & { remark: number })[];
}

interface Stored {
  /** How many could join, counted no further than a group needs. */
  candidates: number;
  members: Member[];
  honors: { learnerId: string; subject: Subject; honor: Honor }[];
  achievements: StoredAchievement[];
}

/** The placed learners of one school grade. It expects the user table as `u`. */
export function gradeMates(organizationId: string, schoolGrade: number | null): Prisma.Sql {
  return Prisma.sql`u."organizationId" = ${organizationId} AND u."schoolGrade" = ${schoolGrade}
    AND u."role" IN ('student', 'superStudent') AND u."placedAt" IS NOT NULL AND u."archivedAt" IS NULL`;
}

export type Standings = Partial<Record<Subject, GradeScore>> | null;

/** Where the user `u` stands now, found without reading their earlier weeks. */
export const STANDINGS = Prisma.sql`(SELECT json_object_agg(key,
    json_build_object('grade', value -> 'grade', 'highestScore', value -> 'highestScore'))
  FROM json_each((SELECT "subjects" FROM "Week" WHERE "learnerId" = u."id" ORDER BY "monday" DESC LIMIT 1))
  ) AS "standings"`;

/** Groups are not stored: those who joined are cut, in joining order, into the fewest even groups. */
export function peerGroupRead(situation: Situation, mostAchievements: number): Read<PeerGroup> {
  const { user, now, quarterEnd } = situation;
  const { sql } = Prisma;
  const mates = gradeMates(user.organization.id, user.schoolGrade);
  const since = new Date(now.getTime() - ACHIEVEMENT_DAYS * DAY_MS);
  const ofMembers = sql`"learnerId" = ANY(ARRAY(SELECT "id" FROM members))`;
  const congratulations = jsonList(sql`
    SELECT u."id", u."firstName", u."lastName", c."remark"
    FROM "Congratulation" c JOIN "User" u ON u."id" = c."senderId"
    WHERE c."achievementId" = a."id" AND u."archivedAt" IS NULL ORDER BY c."createdAt" DESC`);
  return {
    sql: sql`(WITH joined AS (
        SELECT u."id", p."joinedAt"
        FROM "PeerMember" p JOIN "User" u ON u."id" = p."learnerId" WHERE ${mates}
      ), grouped AS (
        SELECT "id", ntile((SELECT ceil(count(*) / ${MAX_PEERS}::float)::int FROM joined))
          OVER (ORDER BY "joinedAt", "id" COLLATE "C") AS "number" FROM joined
      ), members AS (
        SELECT * FROM grouped WHERE "number" = (SELECT "number" FROM grouped WHERE "id" = ${user.id})
      ) SELECT json_build_object(
        'candidates', (SELECT count(*) FROM (SELECT FROM "User" u WHERE ${mates} LIMIT ${MIN_PEERS}) r),
        'members', ${jsonList(sql`SELECT m.*, u."firstName", u."lastName", ${STANDINGS}
          FROM members m, LATERAL (SELECT * FROM "User" WHERE "id" = m."id" LIMIT 1) u`)},
        'honors', ${jsonList(sql`
          SELECT "learnerId", "subject", max("kind") AS "honor" FROM "Achievement"
          WHERE ${ofMembers} AND "reference" = ${quarterEnd} GROUP BY "learnerId", "subject"`)},
        'achievements', ${jsonList(sql`
          SELECT a.*, ${congratulations} AS "congratulations" FROM (
            SELECT DISTINCT ON ("learnerId", "subject") * FROM "Achievement" WHERE ${ofMembers}
            ORDER BY "learnerId", "subject", "createdAt" DESC, "kind" DESC
          ) a WHERE a."createdAt" >= ${since} ORDER BY a."createdAt" DESC, a."id" LIMIT ${mostAchievements}`)}))`,
    parse: (stored: Stored) => toPeerGroup(stored, situation),
  };
}

function toPeerGroup(stored: Stored, { user, learner, today }: Situation): PeerGroup {
  const { members } = stored;
  const self = members.find(({ id }) => id === user.id);
  if (!self) {
    const isOpen = user.placed && stored.candidates >= MIN_PEERS;
    return { ...NO_PEER_GROUP, state: isOpen ? "open" : "unavailable" };
  }
  const id = `${user.organization.id}-${user.schoolGrade}-${self.number}`;
  const size = members.length;
  if (size < MIN_PEERS) return { ...NO_PEER_GROUP, state: "forming", id, size };
  const grade = schoolGradeOrDefault(user);
  const targets = honorTargets(grade, learner.schoolYear, today, learner.maxGrade);
  const rank = (subject: Subject): Peer[] => rankIn(subject, stored, user.id, targets);
  return {
    state: "ranked",
    id,
    size,
    rankings: { la: rank("la"), voc: rank("voc") },
    achievements: stored.achievements.map((each) => toAchievement(each, members, user.id)),
  };
}

function rankIn(
  subject: Subject,
  { members, honors }: Stored,
  selfId: string,
  targets: HonorTargets,
): Peer[] {
  return rankPeers(
    members.flatMap((member) => {
      const { id } = member;
      const standing = member.standings?.[subject];
      if (!standing) return [];
      const held = honors.find((each) => each.learnerId === id && each.subject === subject);
      const position = positionOf(standing);
      // A new quarter's honor is stored only at the member's next session or week.
      const honor = honorOf(position, targets, held && [held.honor]);
      return { id, name: publicName(member), isSelf: id === selfId, honor, position };
    }),
  );
}

function toAchievement(
  { id, learnerId, kind, subject, grade, congratulations }: StoredAchievement,
  members: Member[],
  selfId: string,
): PeerAchievement {
  const isOwn = learnerId === selfId;
  return {
    ...{ id, learnerId, kind, subject, isOwn },
    name: publicName(members.find((member) => member.id === learnerId)!),
    grade: isOwn && kind === "gradeGoal" ? grade : null,
    congratulations: congratulations.map((each) => ({
      name: publicName(each),
      remark: each.remark,
    })),
    congratulated: congratulations.some((each) => each.id === selfId),
  };
}
