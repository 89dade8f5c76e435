// Who may make each call, written apart from the table of calls so that the two can disagree.
const TEACHERS = ["schoolTeacher", "afterschoolTeacher", "tutor"];
const ADMINS = ["lcAdmin", "admin"];
const MANAGERS = ["accountManager", ...ADMINS];
const STAFF = [...TEACHERS, ...MANAGERS];
const STUDENTS = ["student", "superStudent"];
const MEMBERS = [...STUDENTS, ...STAFF];
const EVERYONE = [...MEMBERS, "test"];

export interface CallRule {
  /** Null when no sign-in is needed. */
  roles: string[] | null;
  /** Staff may not do it on a learner's behalf. */
  selfOnly?: boolean;
}

/** Each entry is a path, then the functions under it that have this rule. */
const GROUPS: [CallRule, string[]][] = [
  [
    { roles: null },
    [
      "/userauth login logout lookForChangesInFreezeAndExpire loginWithPictures",
      "/userauth requestPasswordReset resetPassword createFirstAdmin",
    ],
  ],
  [
    { roles: EVERYONE },
    [
      "/userauth userByToken reportActivity changePassword",
      "/userassignment checkUserLearningInfo createAssignmentForUser getSetupPlan saveSetupSelections",
      "/getSupportInfo get_support_info get_support_review_outline",
      "/testresult",
      "/getusertestresult",
      "/readaloud",
    ],
  ],
  [
    { roles: EVERYONE, selfOnly: true },
    ["/testsession startTest pingTest resumeTest pauseTest finishTest", "/savetestanswer"],
  ],
  [
    { roles: MEMBERS },
    [
      "/usergradeprofile/{user_id}",
      "/userchapterprofile/{user_id}/user/{grade_id}/grade",
      "/proficiencyreport/{user_id}/{grade}/{section_type}",
      "/content skillsByUserid",
      "/nextlearningskill userNextLearningSkill",
      "/afficiencysummary",
      "/vocabularycards getCards",
      "/useractivity getUserActivity",
      "/userassignment getUserThisWeekAssignment getNextAssignmentTask createExtraAssignment",
      "/userassignment getDroppedSkills getUserAssignmentHistory getCompletedWeeks",
      "/userassignment getNewHonorStudents getAfficientStar upsertUserLearningInfo",
      "/math-api/api/v1.0/englishNewStudentAwards",
      "/weeklytopperformers/{count}/min_points/{points}/limit",
      "/homepageinfo getProgressSummary",
      "/usergoal getUserGoal",
      "/upcomingappointments getUpcomingAppointments",
      "/peergroup getPeerGroupID getPeerGroupRanking getNewPeerAchievement",
      "/honorsChartWithGoal getUserHonorsChartWithGoal",
      "/userprogresschart getUserProgressPlot",
      "/datastore/progress",
    ],
  ],
  [
    { roles: MEMBERS, selfOnly: true },
    [
      "/content skillLearning",
      "/proficiency takeProficiency",
      "/afficiency",
      "/upcomingappointments joinClass",
      "/userpractice saveUserPracticeAnswer problemShown getHint showSolution reportProblem",
      "/userpractice learningUpdateIndex",
      "/useractivity saveUserActivityData",
    ],
  ],
  [
    { roles: STUDENTS, selfOnly: true },
    ["/userassignment startAtSchoolGrade", "/peergroup offListPeerGroup addCongratulationMessage"],
  ],
  [
    { roles: STAFF },
    [
      "/classes createClass updateClass archiveClass setTeacher moveLearners startSchoolYear setPictureSignIn",
      "/learners updateLearner archiveLearners issueSignInCards sendToPlacement placeLearners",
      "/learners setWeeklyMinutes setTimeAllowance lockGrade setGradeGoal setGoal removeGoal listAssignableSkills",
      "/roster readRoster previewImport importRoster",
      "/classreports/{class_id}/{report}",
      "/learneranswers/{user_id}",
      "/useractivity getUserListByRole getUserDailyActivity",
      "/renderingtool",
      "/renderingtool getProblemBySkill checkAnswer reportProblem resolveReport",
      "/zeus previewProblem checkAnswer",
      "/disableskill enableOrDisableSkill enableOrDisableAllSkillsByChapter getDisabledSkillsByChapter",
      "/userassignment assignSkill unassignSkill markRowForLearningCenter setLearningCenterScore reopenPlacement",
      "/testresultemail",
      "/mailpreferences",
      "/newtestuser/{type}",
    ],
  ],
  [
    { roles: MANAGERS },
    [
      "/learnerdata/{user_id}",
      "/learnerdata eraseLearner",
      "/usertokens redeemTokens",
      "/enrolltestuser",
      "/learneraccount addLearner saveSubscription saveLearningCenter addFreeze removeFreeze",
      "/learneraccount saveGuardian removeGuardian addAppointment cancelAppointment",
    ],
  ],
  [
    { roles: ADMINS },
    [
      "/staff addStaff updateStaff resetStaffPassword setToggles",
      "/organization saveDetails addHoliday removeHoliday saveLearningCenter removeLearningCenter",
      "/organization saveSupportInfo saveReviewOutline removeReviewOutline",
    ],
  ],
  [{ roles: ["admin"] }, ["/organization createOrganization saveLicense removeDemo"]],
];

export const RULES = new Map(
  GROUPS.flatMap(([rule, entries]) =>
    entries.flatMap((entry) => {
      const [path, ...functions] = entry.split(" ");
      return (functions.length > 0 ? functions.map((name) => `${path}:${name}`) : [path]).map(
        (name) => [name, rule] as const,
      );
    }),
  ),
);
