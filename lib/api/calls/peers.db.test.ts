import { expect, test } from "vitest";
import type { Actor } from "@/lib/server/context";
import { getPeerGroup } from "@/lib/server/peers/get-peer-group";
import { callApi } from "@/tests/support/call-api";
import { makeContext, makeOrganization, makeUser } from "@/tests/support/factories";
import {
  joinPeers,
  makeGradeGoal,
  makeStudent,
  makeStudents,
  setHighestScore,
} from "@/tests/support/peers";

const groupOf = (learner: Actor) => getPeerGroup(makeContext(learner));
const ranking = async (as: Actor) =>
  (await callApi("/peergroup:getPeerGroupRanking", {}, { as })).body;
const offList = (as: Actor, off_list: boolean) =>
  callApi("/peergroup:offListPeerGroup", { off_list }, { as });
const send = (as: Actor, achievement_id: string, message: number) =>
  callApi("/peergroup:addCongratulationMessage", { achievement_id, message }, { as });

async function makeGroup() {
  const learners = await makeStudents((await makeOrganization()).id, 5);
  await joinPeers(learners);
  return learners;
}

test("a board opens with its fifth member, and closes when one leaves", async () => {
  const [first, ...others] = await makeStudents((await makeOrganization()).id, 5);
  expect((await groupOf(first)).state).toBe("open");
  await Promise.all([offList(first, false), offList(first, false)]);
  expect(await groupOf(first)).toMatchObject({ state: "forming", size: 1 });
  await joinPeers(others);
  expect((await ranking(first)).peer_progress_data).toHaveLength(5);
  await offList(first, true);
  expect((await ranking(first)).error_message).toBe("Peer group information not available.");
  expect(await groupOf(others[0])).toMatchObject({ state: "forming", size: 4 });
});

test.each([
  ["SCHOOL", 4, 5],
  ["INDIVIDUAL", 0, 5],
  ["INDIVIDUAL", 11, 5],
  ["INDIVIDUAL", 4, 4],
] as const)(
  "there is no group for %s, grade %i, %i learners",
  async (license, schoolGrade, count) => {
    const organizationId = (await makeOrganization({ license })).id;
    for (let made = 1; made < count; made++) await makeUser({ organizationId, schoolGrade });
    const learner = await makeUser({ organizationId, schoolGrade });
    expect((await offList(learner, false)).status).toBe(409);
  },
);

test("31 members make two groups", async () => {
  const organizationId = (await makeOrganization()).id;
  const learners: Actor[] = [];
  while (learners.length < 31) learners.push(await makeUser({ organizationId }));
  await joinPeers(learners.slice(0, 30));
  expect((await groupOf(learners[0])).size).toBe(30);
  await offList(learners[30], false);
  const [early, late] = [await groupOf(learners[0]), await groupOf(learners[30])];
  expect([early.size, late.size, early.id === late.id]).toEqual([16, 15, false]);
});

test("ties share a rank, and only its owner sees the grade of an achievement", async () => {
  const learners = await makeGroup();
  for (const [index, score] of [10, 60, 60, 30].entries())
    await setHighestScore(learners[index], score);
  await makeGradeGoal(learners[1]);
  const rows = (await ranking(learners[0])).peer_progress_data;
  expect(rows.map((row) => `${row.seq} ${row.display_name}`)).toEqual([
    ...["1 Kid1 T.", "1 Kid2 T.", "3 Kid3 T.", "4 Kid0 T.", "5 Kid4 T."],
  ]);
  expect(rows[0]).toMatchObject({ achievement: "achieve grade goal", grade_id: null });
  const [own] = (await ranking(learners[1])).peer_progress_data;
  expect(own).toMatchObject({ own_achievement: true, grade_id: 3 });
});

test("the board shows the honor that a position earns, as its owner's home page does", async () => {
  const learners = await makeGroup();
  await setHighestScore(learners[1], 80);
  const rows = (await ranking(learners[0])).peer_progress_data;
  expect(rows.map((row) => row.is_honor)).toEqual([true, false, false, false, false]);
});

test("a peer congratulates once, and nobody else can", async () => {
  const [owner, sender] = await makeGroup();
  const { id } = await makeGradeGoal(owner);
  expect((await send(sender, id, 6)).status).toBe(400);
  expect((await send(owner, id, 0)).status).toBe(400);
  expect((await send(await makeStudent(), id, 0)).status).toBe(404);
  await send(sender, id, 0);
  expect((await send(sender, id, 4)).status).toBe(200);
  const { body } = await callApi("/peergroup:getNewPeerAchievement", {}, { as: sender });
  expect(body.achievement).toMatchObject([
    { congrat_sent: true, receive_congratulations_from: [{ user_name: "Kid1 T.", message: 0 }] },
  ]);
});
