// A school with one of everything that a call can name, and valid params for each call.
import { z } from "zod";
import { createDispatcher } from "@/lib/api/dispatch";
import { encodeCall } from "@/lib/api/encode-call";
import { calls } from "@/lib/api/table";
import { ROLES, STAFF_ROLES } from "@/lib/domain/access/roles";
import { TOGGLES } from "@/lib/domain/access/toggles";
import { DRAFT_EXAMPLES } from "@/components/review/draft-examples";
import { database } from "@/lib/server/database/client";
import { newId } from "@/lib/server/ids";
import { callApi, HOST, tokenFor } from "../support/call-api";
import {
  makeClass,
  makeOrganization,
  makeSystemContext,
  makeUser,
  minutesLater,
  NOW,
  PASSWORD,
} from "../support/factories";
import { takeTest } from "../support/placement";
import { gradeSkills, peek } from "../support/practice";

export const nameOf = (call) => (call.function ? `${call.path}:${call.function}` : call.path);

const dispatch = createDispatcher(calls);
const toggleOverrides = Object.fromEntries(TOGGLES.map((toggle) => [toggle, true]));

/** Params that name something of the school's. Optional ones are sent too. */
export const TARGETS =
  /^(user|class|organization|staff|goal|report|achievement)_ids?$|uuid$|^appointmentInfo$/;

async function signedIn(fields) {
  const user = await makeUser({ toggleOverrides, ...fields });
  return { ...user, token: await tokenFor(user) };
}

async function furnish(learner, organizationId) {
  const db = database();
  const [learnerId, createdAt] = [learner.id, NOW];
  const add = async (model, data) =>
    (await db[model].create({ data: { id: newId(), ...data } })).id;
  const days = { firstDay: "2027-01-04", lastDay: "2027-01-08" };
  const center = await add("learningCenter", {
    organizationId,
    name: "Center",
    address: "",
    hours: "",
    phone: "",
    email: "",
  });
  await db.user.update({
    where: { id: learnerId },
    data: { learningCenterId: center, isPhysicalLcUser: true },
  });
  await db.tokenEntry.create({
    data: { learnerId, reason: "grade", reference: "la:3", amount: 10, createdAt },
  });
  const meeting = {
    kind: "miniConference",
    startsAt: NOW,
    endsAt: minutesLater(30),
    course: "English",
    teacherName: "Pat",
  };
  const appointment = await add("appointment", {
    ...meeting,
    learnerId,
    createdAt,
    link: "https://meet.example/1",
  });
  const outline = {
    title: "Commas",
    subtitle: "",
    instructor: "",
    description: "",
    extras: "",
    weekday: 0,
    time: "16:00",
  };
  return {
    center_id: center,
    learning_center_id: center,
    appointment_id: appointment,
    appointmentInfo: { id: appointment },
    freeze_id: await add("freeze", { userId: learnerId, ...days }),
    holiday_id: await add("holiday", { organizationId, name: "Break", ...days }),
    guardian_id: await add("guardian", { learnerId, email: "kin@home.example" }),
    goal_id: await add("goal", {
      learnerId,
      day: "2026-12-01",
      laGrade: 4,
      laScore: 50,
      reward: "A book",
      createdAt,
    }),
    outline_id: await add("reviewOutline", { organizationId, ...outline }),
  };
}

/** A full peer group with the learner in it. Returns an achievement of one of the others. */
async function makePeers(learner, organizationId) {
  const peers = [learner];
  while (peers.length < 5) peers.push(await makeUser({ organizationId }));
  for (const as of peers) {
    await callApi("/userassignment:startAtSchoolGrade", {}, { as });
    await callApi("/peergroup:offListPeerGroup", { off_list: false }, { as });
  }
  const data = {
    id: newId(),
    learnerId: peers[1].id,
    kind: "gradeGoal",
    subject: "la",
    grade: 4,
    reference: "4",
    createdAt: NOW,
  };
  return (await database().achievement.create({ data })).id;
}

export async function makeWorld() {
  const organizationId = (await makeOrganization()).id;
  await makeOrganization({ isDemo: true });
  const staff = [];
  for (const role of STAFF_ROLES) staff.push(await signedIn({ role, organizationId }));
  const accountManagerId = staff.find(({ role }) => role === "accountManager").id;
  const learner = await signedIn({ organizationId, accountManagerId, lastName: "Quillfeather" });
  const trial = await makeUser({
    organizationId,
    accountManagerId,
    role: "test",
    testAccountType: "regular",
  });
  const { id: class_id } = await makeClass(staff[0], [learner]);
  const coTeachers = staff.slice(1, 4).map(({ id }) => ({ classId: class_id, teacherId: id }));
  await database().classTeacher.createMany({ data: coTeachers });

  // Next door in the same school, or in another school for the role that sees its whole school.
  const outsiders = [];
  for (const role of ROLES.filter((each) => each !== "admin")) {
    outsiders.push(await signedIn(role === "lcAdmin" ? { role } : { role, organizationId }));
  }

  const achievement_id = await makePeers(learner, organizationId);
  const test = await takeTest(learner, "voc", { right: 15, now: minutesLater(-10) });
  const [skill] = gradeSkills("la");
  const asLearner = async (name, params) =>
    (await callApi(name, params, { token: learner.token })).body;
  const lesson = await asLearner("/content:skillLearning", {
    section_type: "ae.la",
    grade_id: 4,
    skill_id: skill.id,
  });
  const { address, right } = await peek(lesson.session_uuid);
  await asLearner("/userpractice:reportProblem", { ...address, reason: "typo" });
  const colleague = await makeUser({ role: "tutor", organizationId });
  const week = await database().week.findFirst({ where: { learnerId: learner.id } });

  const values = {
    ...SAMPLES,
    ...(await furnish(learner, organizationId)),
    ...address,
    ...{ class_id, class_ids: [class_id], organization_id: organizationId, achievement_id },
    ...{
      user_id: learner.id,
      user_ids: [learner.id],
      staff_id: colleague.id,
      teacher_id: colleague.id,
    },
    ...{ skill_id: skill.id, skill_ids: [skill.id], group_answer: right, row_id: week.rows[0].id },
    test_session_uuid: test.id,
    report_id: (await database().problemReport.findFirst({ where: { reporterId: learner.id } })).id,
  };
  const special = {
    "/learnerdata:eraseLearner": { username: learner.username },
    "/enrolltestuser": { user_id: trial.id },
    "/classes:moveLearners": { from_class_id: class_id },
    "/userassignment:upsertUserLearningInfo": {
      user_learning_info: [{ section_type: "ae.la", start_grade: 4 }],
    },
    "/renderingtool:checkAnswer": { problem_id: skill.exercises[0].id },
    "/renderingtool:reportProblem": { problem_id: skill.exercises[0].id },
    "/peergroup:getNewPeerAchievement": { user_list: [learner.id] },
  };
  const paramsFor = (call) => {
    const { properties = {}, required = [] } = z.toJSONSchema(call.params, {
      io: "input",
      unrepresentable: "any",
    });
    const names = Object.keys(properties).filter(
      (name) => required.includes(name) || TARGETS.test(name),
    );
    return {
      ...Object.fromEntries(names.map((name) => [name, values[name]])),
      ...special[nameOf(call)],
    };
  };
  return { learner, staff, outsiders, paramsFor };
}

const each = (value, names) => Object.fromEntries(names.split(" ").map((name) => [name, value]));

const SAMPLES = {
  ...each(4, "grade grade_id current_grade school_grade selected_grade la_grade voc_grade"),
  ...each(1, "chapter amount weekday current_problem"),
  ...each(60, "la_minutes voc_minutes minutes score user_grade_goal count points"),
  ...each(
    true,
    "archived enabled teaches locked consented off_list enable_all_skills at_learning_center",
  ),
  ...each(true, "progress_mail is_physical_lc_user"),
  ...each(
    "Sample",
    "name first_name last_name reward course teacher title text account token class_code",
  ),
  ...each("sample", "username request_id organization_name"),
  ...each("2026-10-14", "startTime endTime start_date end_date start_time end_time"),
  ...each("2026-11-02", "date goal_date first_day last_day freeze_start freeze_end"),
  ...each(PASSWORD, "password current_password"),
  ...each({ grade_id: 4, score: 50 }, "la voc"),
  ...{ section_type: "ae.la", section_types: ["ae.la"], time: "16:00", time_zone: "Asia/Shanghai" },
  ...{ new_password: "another-password", email: "sample@school.example", pictures: [1, 2, 3] },
  ...{ role: "tutor", license: "SCHOOL", type: "regular", report: "week", reason: "typo" },
  ...{ time_allowance: "double", category: "miniConference", source: DRAFT_EXAMPLES.Dropdown },
  content: Buffer.from("Ada Quill").toString("base64"),
  rows: [
    {
      line: 1,
      first_name: "Ada",
      last_name: "Quill",
      username: null,
      grade: 4,
      classes: null,
      email: null,
      student_id: null,
    },
  ],
  session_problem_results: { group_answer: null },
};

const UNDO = new Error("undo");

/** Runs `work` on a database that is put back afterwards. Transactions inside become savepoints. */
export async function thenUndo(work) {
  let result;
  await database()
    .$transaction(async (tx) => {
      result = await work(
        new Proxy(tx, { get: (target, key) => (key === "$connect" ? () => {} : target[key]) }),
      );
      throw UNDO;
    })
    .catch((error) => {
      if (error !== UNDO) throw error;
    });
  return result;
}

export async function send(db, call, params, user?, rawBody?) {
  const { method, url, body } = encodeCall(
    call.method === "GET" ? `GET ${call.path}` : nameOf(call),
    params,
  );
  const headers = { host: HOST, ...(user && { "x-access-token": user.token }) };
  const request = new Request(`http://${HOST}${url}`, { method, body: rawBody ?? body, headers });
  const response = await dispatch(request, makeSystemContext({ db }));
  return { status: response.status, text: await response.text() };
}
