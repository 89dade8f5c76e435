-- CreateSchema
CREATE SCHEMA IF NOT EXISTS "public";

-- CreateEnum
CREATE TYPE "AppointmentKind" AS ENUM ('miniConference', 'supervisedSession');

-- CreateEnum
CREATE TYPE "Subject" AS ENUM ('la', 'voc');

-- CreateEnum
CREATE TYPE "SessionKind" AS ENUM ('learning', 'proficiency', 'afficiency');

-- CreateEnum
CREATE TYPE "SessionEnding" AS ENUM ('passed', 'stuck', 'finished');

-- CreateEnum
CREATE TYPE "StepKind" AS ENUM ('answer', 'hint', 'solution');

-- CreateEnum
CREATE TYPE "MailStatus" AS ENUM ('queued', 'sent', 'failed', 'unsent', 'held');

-- CreateEnum
CREATE TYPE "License" AS ENUM ('SCHOOL', 'AFTERSCHOOL', 'INDIVIDUAL');

-- CreateEnum
CREATE TYPE "Role" AS ENUM ('student', 'superStudent', 'test', 'schoolTeacher', 'afterschoolTeacher', 'tutor', 'accountManager', 'lcAdmin', 'admin');

-- CreateEnum
CREATE TYPE "TestAccountType" AS ENUM ('regular', 'special');

-- CreateEnum
CREATE TYPE "PayMethod" AS ENUM ('automatic', 'manual');

-- CreateEnum
CREATE TYPE "TimeAllowance" AS ENUM ('standard', 'timeAndAHalf', 'double', 'untimed');

-- CreateEnum
CREATE TYPE "TestType" AS ENUM ('diagnostic', 'englishTest', 'miniTest');

-- CreateEnum
CREATE TYPE "TestStatus" AS ENUM ('ready', 'running', 'paused', 'ended');

-- CreateEnum
CREATE TYPE "WeekKind" AS ENUM ('assigned', 'holiday', 'frozen', 'inactive');

-- CreateEnum
CREATE TYPE "TokenReason" AS ENUM ('assignment', 'grade', 'streak', 'winner', 'award', 'highAward', 'redemption');

-- CreateEnum
CREATE TYPE "AchievementKind" AS ENUM ('honor', 'highHonor', 'gradeGoal');

-- CreateEnum
CREATE TYPE "AwardPeriod" AS ENUM ('firstMonth', 'firstQuarter', 'firstYear');

-- CreateTable
CREATE TABLE "Secret" (
    "name" TEXT NOT NULL,
    "value" TEXT NOT NULL,

    CONSTRAINT "Secret_pkey" PRIMARY KEY ("name")
);

-- CreateTable
CREATE TABLE "SignIn" (
    "id" TEXT NOT NULL,
    "userId" TEXT NOT NULL,
    "createdAt" TIMESTAMP(3) NOT NULL,
    "lastActiveAt" TIMESTAMP(3) NOT NULL,
    "expiresAt" TIMESTAMP(3) NOT NULL,

    CONSTRAINT "SignIn_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "SignInThrottle" (
    "usernameHash" TEXT NOT NULL,
    "failures" INTEGER NOT NULL,
    "blockedUntil" TIMESTAMP(3) NOT NULL,

    CONSTRAINT "SignInThrottle_pkey" PRIMARY KEY ("usernameHash")
);

-- CreateTable
CREATE TABLE "Appointment" (
    "id" TEXT NOT NULL,
    "learnerId" TEXT NOT NULL,
    "kind" "AppointmentKind" NOT NULL,
    "startsAt" TIMESTAMP(3) NOT NULL,
    "endsAt" TIMESTAMP(3) NOT NULL,
    "course" TEXT NOT NULL,
    "teacherName" TEXT NOT NULL,
    "link" TEXT,
    "createdAt" TIMESTAMP(3) NOT NULL,

    CONSTRAINT "Appointment_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "PeerMember" (
    "learnerId" TEXT NOT NULL,
    "joinedAt" TIMESTAMP(3) NOT NULL,

    CONSTRAINT "PeerMember_pkey" PRIMARY KEY ("learnerId")
);

-- CreateTable
CREATE TABLE "Congratulation" (
    "achievementId" TEXT NOT NULL,
    "senderId" TEXT NOT NULL,
    "remark" INTEGER NOT NULL,
    "createdAt" TIMESTAMP(3) NOT NULL,

    CONSTRAINT "Congratulation_pkey" PRIMARY KEY ("achievementId","senderId")
);

-- CreateTable
CREATE TABLE "Enrollment" (
    "learnerId" TEXT NOT NULL,
    "subject" "Subject" NOT NULL,
    "startGrade" INTEGER NOT NULL,
    "currentGrade" INTEGER NOT NULL,
    "stopGrade" INTEGER NOT NULL,
    "weeklyMinutes" INTEGER NOT NULL,
    "centerAbove" DOUBLE PRECISION,

    CONSTRAINT "Enrollment_pkey" PRIMARY KEY ("learnerId","subject")
);

-- CreateTable
CREATE TABLE "GradeRecord" (
    "learnerId" TEXT NOT NULL,
    "subject" "Subject" NOT NULL,
    "grade" INTEGER NOT NULL,
    "goal" DOUBLE PRECISION NOT NULL,
    "highestScore" DOUBLE PRECISION NOT NULL DEFAULT 0,
    "skipped" BOOLEAN NOT NULL DEFAULT false,
    "locked" BOOLEAN NOT NULL DEFAULT false,
    "completedAt" TIMESTAMP(3),

    CONSTRAINT "GradeRecord_pkey" PRIMARY KEY ("learnerId","subject","grade")
);

-- CreateTable
CREATE TABLE "SkillProgress" (
    "learnerId" TEXT NOT NULL,
    "skillId" TEXT NOT NULL,
    "subject" "Subject" NOT NULL,
    "grade" INTEGER NOT NULL,
    "level" INTEGER NOT NULL,
    "makeUp" BOOLEAN NOT NULL,
    "learned" BOOLEAN NOT NULL,
    "stuck" BOOLEAN NOT NULL,
    "recentValues" DOUBLE PRECISION[],
    "recentSeconds" DOUBLE PRECISION[],
    "seenProblemIds" TEXT[],
    "firstTries" INTEGER NOT NULL,
    "firstTriesRight" INTEGER NOT NULL,
    "lastPracticedAt" TIMESTAMP(3),

    CONSTRAINT "SkillProgress_pkey" PRIMARY KEY ("learnerId","skillId")
);

-- CreateTable
CREATE TABLE "DisabledSkill" (
    "id" TEXT NOT NULL,
    "skillId" TEXT NOT NULL,
    "organizationId" TEXT,
    "classId" TEXT,
    "learnerId" TEXT,

    CONSTRAINT "DisabledSkill_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "ProblemVersion" (
    "hash" TEXT NOT NULL,
    "problemId" TEXT NOT NULL,
    "body" JSONB NOT NULL,

    CONSTRAINT "ProblemVersion_pkey" PRIMARY KEY ("hash")
);

-- CreateTable
CREATE TABLE "PracticeSession" (
    "id" TEXT NOT NULL,
    "learnerId" TEXT NOT NULL,
    "kind" "SessionKind" NOT NULL,
    "subject" "Subject" NOT NULL,
    "grade" INTEGER NOT NULL,
    "skillId" TEXT,
    "path" INTEGER,
    "slots" JSONB NOT NULL,
    "lesson" JSONB,
    "ending" "SessionEnding",
    "startScore" DOUBLE PRECISION NOT NULL,
    "endScore" DOUBLE PRECISION,
    "activeSeconds" DOUBLE PRECISION NOT NULL,
    "points" DOUBLE PRECISION NOT NULL,
    "atCenter" BOOLEAN NOT NULL,
    "tabHidden" BOOLEAN NOT NULL,
    "startedAt" TIMESTAMP(3) NOT NULL,
    "lastActionAt" TIMESTAMP(3) NOT NULL,

    CONSTRAINT "PracticeSession_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "PracticeStep" (
    "sessionId" TEXT NOT NULL,
    "slot" INTEGER NOT NULL,
    "kind" "StepKind" NOT NULL,
    "number" INTEGER NOT NULL,
    "learnerId" TEXT NOT NULL,
    "skillId" TEXT NOT NULL,
    "problemId" TEXT NOT NULL,
    "problemHash" TEXT NOT NULL,
    "seed" INTEGER NOT NULL,
    "assisted" BOOLEAN NOT NULL,
    "response" JSONB,
    "given" TEXT,
    "right" BOOLEAN,
    "seconds" DOUBLE PRECISION NOT NULL,
    "createdAt" TIMESTAMP(3) NOT NULL,

    CONSTRAINT "PracticeStep_pkey" PRIMARY KEY ("sessionId","slot","kind","number")
);

-- CreateTable
CREATE TABLE "ProblemReport" (
    "id" TEXT NOT NULL,
    "reporterId" TEXT NOT NULL,
    "skillId" TEXT NOT NULL,
    "problemId" TEXT NOT NULL,
    "problemHash" TEXT NOT NULL,
    "reason" TEXT NOT NULL,
    "note" TEXT NOT NULL,
    "createdAt" TIMESTAMP(3) NOT NULL,
    "resolvedAt" TIMESTAMP(3),

    CONSTRAINT "ProblemReport_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "Mail" (
    "id" TEXT NOT NULL,
    "kind" TEXT NOT NULL,
    "address" TEXT,
    "recipientId" TEXT,
    "testId" TEXT,
    "digestId" TEXT,
    "subject" TEXT NOT NULL,
    "html" TEXT NOT NULL,
    "text" TEXT NOT NULL,
    "secret" BOOLEAN NOT NULL DEFAULT false,
    "status" "MailStatus" NOT NULL,
    "reason" TEXT,
    "attempts" INTEGER NOT NULL DEFAULT 0,
    "dueAt" TIMESTAMP(3),
    "createdAt" TIMESTAMP(3) NOT NULL,
    "sentAt" TIMESTAMP(3),

    CONSTRAINT "Mail_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "Organization" (
    "id" TEXT NOT NULL,
    "name" TEXT NOT NULL,
    "license" "License" NOT NULL,
    "timeZone" TEXT NOT NULL,
    "schoolYearStart" TEXT NOT NULL DEFAULT '08-25',
    "schoolYearEnd" TEXT NOT NULL DEFAULT '06-10',
    "goalsEnabled" BOOLEAN NOT NULL DEFAULT false,
    "subscriptionStart" TEXT,
    "subscriptionEnd" TEXT,
    "isDemo" BOOLEAN NOT NULL DEFAULT false,
    "createdAt" TIMESTAMP(3) NOT NULL,

    CONSTRAINT "Organization_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "Holiday" (
    "id" TEXT NOT NULL,
    "organizationId" TEXT NOT NULL,
    "name" TEXT NOT NULL,
    "firstDay" TEXT NOT NULL,
    "lastDay" TEXT NOT NULL,

    CONSTRAINT "Holiday_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "User" (
    "id" TEXT NOT NULL,
    "organizationId" TEXT NOT NULL,
    "role" "Role" NOT NULL,
    "username" TEXT NOT NULL,
    "usernameKey" TEXT NOT NULL,
    "passwordHash" TEXT NOT NULL,
    "picturePassword" INTEGER[] DEFAULT ARRAY[]::INTEGER[],
    "externalId" TEXT,
    "firstName" TEXT NOT NULL,
    "lastName" TEXT NOT NULL,
    "email" TEXT,
    "schoolGrade" INTEGER,
    "movedUpAt" TIMESTAMP(3),
    "createdById" TEXT,
    "accountManagerId" TEXT,
    "testAccountType" "TestAccountType",
    "subscriptionStart" TEXT,
    "subscriptionEnd" TEXT,
    "payMethod" "PayMethod",
    "cancelAtPeriodEnd" BOOLEAN NOT NULL DEFAULT false,
    "isPhysicalLcUser" BOOLEAN NOT NULL DEFAULT false,
    "learningCenterId" TEXT,
    "timeAllowance" "TimeAllowance",
    "presetMinutes" JSONB NOT NULL DEFAULT '{}',
    "toggleOverrides" JSONB NOT NULL DEFAULT '{}',
    "revision" INTEGER NOT NULL DEFAULT 0,
    "placedAt" TIMESTAMP(3),
    "placementOpen" BOOLEAN NOT NULL DEFAULT false,
    "wantsProgressMail" BOOLEAN NOT NULL DEFAULT true,
    "archivedAt" TIMESTAMP(3),
    "lastActiveAt" TIMESTAMP(3),
    "createdAt" TIMESTAMP(3) NOT NULL,

    CONSTRAINT "User_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "Freeze" (
    "id" TEXT NOT NULL,
    "userId" TEXT NOT NULL,
    "firstDay" TEXT NOT NULL,
    "lastDay" TEXT NOT NULL,

    CONSTRAINT "Freeze_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "LearningCenter" (
    "id" TEXT NOT NULL,
    "organizationId" TEXT NOT NULL,
    "name" TEXT NOT NULL,
    "address" TEXT NOT NULL,
    "hours" TEXT NOT NULL,
    "phone" TEXT NOT NULL,
    "email" TEXT NOT NULL,

    CONSTRAINT "LearningCenter_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "Guardian" (
    "id" TEXT NOT NULL,
    "learnerId" TEXT NOT NULL,
    "name" TEXT,
    "email" TEXT NOT NULL,
    "consentedAt" TIMESTAMP(3),

    CONSTRAINT "Guardian_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "Class" (
    "id" TEXT NOT NULL,
    "organizationId" TEXT NOT NULL,
    "name" TEXT NOT NULL,
    "schoolGrade" INTEGER,
    "movedUpAt" TIMESTAMP(3),
    "signInCode" TEXT,
    "archivedAt" TIMESTAMP(3),
    "createdAt" TIMESTAMP(3) NOT NULL,

    CONSTRAINT "Class_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "ClassTeacher" (
    "classId" TEXT NOT NULL,
    "teacherId" TEXT NOT NULL,

    CONSTRAINT "ClassTeacher_pkey" PRIMARY KEY ("classId","teacherId")
);

-- CreateTable
CREATE TABLE "ClassMember" (
    "classId" TEXT NOT NULL,
    "learnerId" TEXT NOT NULL,

    CONSTRAINT "ClassMember_pkey" PRIMARY KEY ("classId","learnerId")
);

-- CreateTable
CREATE TABLE "PlacementTest" (
    "id" TEXT NOT NULL,
    "learnerId" TEXT NOT NULL,
    "chainId" TEXT NOT NULL,
    "part" INTEGER NOT NULL,
    "type" "TestType" NOT NULL,
    "subject" "Subject" NOT NULL,
    "grade" INTEGER NOT NULL,
    "schoolGrade" INTEGER NOT NULL,
    "fromSetup" BOOLEAN NOT NULL,
    "timeFactor" DOUBLE PRECISION,
    "status" "TestStatus" NOT NULL,
    "progress" JSONB NOT NULL,
    "heardAt" TIMESTAMP(3) NOT NULL,
    "startedAt" TIMESTAMP(3) NOT NULL,
    "endedAt" TIMESTAMP(3),
    "retiredAt" TIMESTAMP(3),
    "answered" INTEGER NOT NULL DEFAULT 0,
    "right" INTEGER NOT NULL DEFAULT 0,
    "seconds" DOUBLE PRECISION NOT NULL DEFAULT 0,
    "accuracy" DOUBLE PRECISION NOT NULL DEFAULT 0,
    "speed" DOUBLE PRECISION NOT NULL DEFAULT 0,
    "region" INTEGER,
    "nextGrade" INTEGER,

    CONSTRAINT "PlacementTest_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "AuditEntry" (
    "id" TEXT NOT NULL,
    "organizationId" TEXT NOT NULL,
    "actorId" TEXT,
    "actorName" TEXT NOT NULL,
    "action" TEXT NOT NULL,
    "detail" TEXT,
    "classId" TEXT,
    "subjectCount" INTEGER NOT NULL,
    "createdAt" TIMESTAMP(3) NOT NULL,

    CONSTRAINT "AuditEntry_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "AuditSubject" (
    "entryId" TEXT NOT NULL,
    "userId" TEXT NOT NULL,

    CONSTRAINT "AuditSubject_pkey" PRIMARY KEY ("entryId","userId")
);

-- CreateTable
CREATE TABLE "Goal" (
    "id" TEXT NOT NULL,
    "learnerId" TEXT NOT NULL,
    "day" TEXT NOT NULL,
    "vocGrade" INTEGER,
    "vocScore" DOUBLE PRECISION,
    "laGrade" INTEGER,
    "laScore" DOUBLE PRECISION,
    "reward" TEXT NOT NULL,
    "createdAt" TIMESTAMP(3) NOT NULL,

    CONSTRAINT "Goal_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "PasswordReset" (
    "userId" TEXT NOT NULL,
    "tokenHash" TEXT NOT NULL,
    "requestedAt" TIMESTAMP(3) NOT NULL,
    "expiresAt" TIMESTAMP(3) NOT NULL,

    CONSTRAINT "PasswordReset_pkey" PRIMARY KEY ("userId")
);

-- CreateTable
CREATE TABLE "SupportInfo" (
    "organizationId" TEXT NOT NULL,
    "programInfo" TEXT NOT NULL,
    "generalInfo" TEXT NOT NULL,
    "notice" TEXT NOT NULL,
    "supportEmail" TEXT NOT NULL,
    "meetingUrl" TEXT NOT NULL,
    "meetingId" TEXT NOT NULL,
    "passcode" TEXT NOT NULL,
    "hours" TEXT[],

    CONSTRAINT "SupportInfo_pkey" PRIMARY KEY ("organizationId")
);

-- CreateTable
CREATE TABLE "ReviewOutline" (
    "id" TEXT NOT NULL,
    "organizationId" TEXT NOT NULL,
    "title" TEXT NOT NULL,
    "subtitle" TEXT NOT NULL,
    "instructor" TEXT NOT NULL,
    "description" TEXT NOT NULL,
    "concepts" TEXT[],
    "extras" TEXT NOT NULL,
    "weekday" INTEGER NOT NULL,
    "time" TEXT NOT NULL,

    CONSTRAINT "ReviewOutline_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "Week" (
    "learnerId" TEXT NOT NULL,
    "monday" TEXT NOT NULL,
    "firstDay" TEXT NOT NULL,
    "endsAt" TIMESTAMP(3) NOT NULL,
    "kind" "WeekKind" NOT NULL,
    "points" DOUBLE PRECISION NOT NULL,
    "completedAt" TIMESTAMP(3),
    "seconds" DOUBLE PRECISION NOT NULL,
    "daySeconds" DOUBLE PRECISION[],
    "firstTries" INTEGER NOT NULL,
    "firstTriesRight" INTEGER NOT NULL,
    "stuckSkillIds" TEXT[],
    "droppedSkillIds" TEXT[],
    "subjects" JSON NOT NULL,
    "streak" INTEGER NOT NULL,
    "fullWeeks" INTEGER NOT NULL,
    "fullWeeksDone" INTEGER NOT NULL,
    "closedAt" TIMESTAMP(3),
    "rows" JSON NOT NULL,
    "levels" JSON NOT NULL,
    "pointsPerMinute" DOUBLE PRECISION NOT NULL,
    "basis" TEXT NOT NULL,

    CONSTRAINT "Week_pkey" PRIMARY KEY ("learnerId","monday")
);

-- CreateTable
CREATE TABLE "AssignedSkill" (
    "learnerId" TEXT NOT NULL,
    "skillId" TEXT NOT NULL,
    "createdAt" TIMESTAMP(3) NOT NULL,

    CONSTRAINT "AssignedSkill_pkey" PRIMARY KEY ("learnerId","skillId")
);

-- CreateTable
CREATE TABLE "TokenEntry" (
    "learnerId" TEXT NOT NULL,
    "reason" "TokenReason" NOT NULL,
    "reference" TEXT NOT NULL,
    "amount" INTEGER NOT NULL,
    "note" TEXT,
    "staffId" TEXT,
    "createdAt" TIMESTAMP(3) NOT NULL,

    CONSTRAINT "TokenEntry_pkey" PRIMARY KEY ("learnerId","reason","reference")
);

-- CreateTable
CREATE TABLE "WinnerDraw" (
    "organizationId" TEXT NOT NULL,
    "monday" TEXT NOT NULL,

    CONSTRAINT "WinnerDraw_pkey" PRIMARY KEY ("organizationId","monday")
);

-- CreateTable
CREATE TABLE "Achievement" (
    "id" TEXT NOT NULL,
    "learnerId" TEXT NOT NULL,
    "kind" "AchievementKind" NOT NULL,
    "subject" "Subject" NOT NULL,
    "grade" INTEGER NOT NULL,
    "reference" TEXT NOT NULL,
    "createdAt" TIMESTAMP(3) NOT NULL,

    CONSTRAINT "Achievement_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "StudentAward" (
    "learnerId" TEXT NOT NULL,
    "period" "AwardPeriod" NOT NULL,
    "lastDay" TEXT NOT NULL,
    "weeksDone" INTEGER NOT NULL,
    "achieved" BOOLEAN NOT NULL,
    "high" BOOLEAN NOT NULL,
    "subjects" JSONB NOT NULL,

    CONSTRAINT "StudentAward_pkey" PRIMARY KEY ("learnerId","period")
);

-- CreateIndex
CREATE INDEX "SignIn_userId_idx" ON "SignIn"("userId");

-- CreateIndex
CREATE INDEX "SignIn_expiresAt_idx" ON "SignIn"("expiresAt");

-- CreateIndex
CREATE INDEX "Appointment_learnerId_endsAt_idx" ON "Appointment"("learnerId", "endsAt");

-- CreateIndex
CREATE INDEX "Congratulation_senderId_idx" ON "Congratulation"("senderId");

-- CreateIndex
CREATE INDEX "SkillProgress_learnerId_subject_grade_idx" ON "SkillProgress"("learnerId", "subject", "grade");

-- CreateIndex
CREATE UNIQUE INDEX "DisabledSkill_organizationId_skillId_key" ON "DisabledSkill"("organizationId", "skillId");

-- CreateIndex
CREATE UNIQUE INDEX "DisabledSkill_classId_skillId_key" ON "DisabledSkill"("classId", "skillId");

-- CreateIndex
CREATE UNIQUE INDEX "DisabledSkill_learnerId_skillId_key" ON "DisabledSkill"("learnerId", "skillId");

-- CreateIndex
CREATE INDEX "PracticeSession_learnerId_startedAt_idx" ON "PracticeSession"("learnerId", "startedAt");

-- CreateIndex
CREATE INDEX "PracticeSession_learnerId_ending_kind_idx" ON "PracticeSession"("learnerId", "ending", "kind");

-- CreateIndex
CREATE INDEX "PracticeStep_learnerId_skillId_createdAt_idx" ON "PracticeStep"("learnerId", "skillId", "createdAt");

-- CreateIndex
CREATE INDEX "PracticeStep_learnerId_createdAt_idx" ON "PracticeStep"("learnerId", "createdAt");

-- CreateIndex
CREATE INDEX "PracticeStep_problemId_idx" ON "PracticeStep"("problemId");

-- CreateIndex
CREATE INDEX "ProblemReport_problemId_idx" ON "ProblemReport"("problemId");

-- CreateIndex
CREATE UNIQUE INDEX "ProblemReport_reporterId_problemHash_key" ON "ProblemReport"("reporterId", "problemHash");

-- CreateIndex
CREATE INDEX "Mail_testId_idx" ON "Mail"("testId");

-- CreateIndex
CREATE INDEX "Mail_recipientId_idx" ON "Mail"("recipientId");

-- CreateIndex
CREATE INDEX "Mail_digestId_idx" ON "Mail"("digestId");

-- CreateIndex
CREATE INDEX "Mail_status_dueAt_idx" ON "Mail"("status", "dueAt");

-- CreateIndex
CREATE INDEX "Holiday_organizationId_lastDay_idx" ON "Holiday"("organizationId", "lastDay");

-- CreateIndex
CREATE UNIQUE INDEX "User_usernameKey_key" ON "User"("usernameKey");

-- CreateIndex
CREATE INDEX "User_organizationId_role_idx" ON "User"("organizationId", "role");

-- CreateIndex
CREATE INDEX "User_createdById_idx" ON "User"("createdById");

-- CreateIndex
CREATE INDEX "User_accountManagerId_idx" ON "User"("accountManagerId");

-- CreateIndex
CREATE INDEX "User_learningCenterId_idx" ON "User"("learningCenterId");

-- CreateIndex
CREATE INDEX "Freeze_userId_lastDay_idx" ON "Freeze"("userId", "lastDay");

-- CreateIndex
CREATE INDEX "LearningCenter_organizationId_idx" ON "LearningCenter"("organizationId");

-- CreateIndex
CREATE UNIQUE INDEX "Guardian_learnerId_email_key" ON "Guardian"("learnerId", "email");

-- CreateIndex
CREATE UNIQUE INDEX "Class_signInCode_key" ON "Class"("signInCode");

-- CreateIndex
CREATE INDEX "Class_organizationId_idx" ON "Class"("organizationId");

-- CreateIndex
CREATE INDEX "ClassTeacher_teacherId_idx" ON "ClassTeacher"("teacherId");

-- CreateIndex
CREATE INDEX "ClassMember_learnerId_idx" ON "ClassMember"("learnerId");

-- CreateIndex
CREATE INDEX "PlacementTest_learnerId_startedAt_idx" ON "PlacementTest"("learnerId", "startedAt");

-- CreateIndex
CREATE INDEX "PlacementTest_status_heardAt_idx" ON "PlacementTest"("status", "heardAt");

-- CreateIndex
CREATE INDEX "PlacementTest_chainId_idx" ON "PlacementTest"("chainId");

-- CreateIndex
CREATE INDEX "PlacementTest_endedAt_idx" ON "PlacementTest"("endedAt");

-- CreateIndex
CREATE INDEX "AuditEntry_organizationId_createdAt_idx" ON "AuditEntry"("organizationId", "createdAt");

-- CreateIndex
CREATE INDEX "AuditEntry_createdAt_idx" ON "AuditEntry"("createdAt");

-- CreateIndex
CREATE INDEX "AuditEntry_actorId_idx" ON "AuditEntry"("actorId");

-- CreateIndex
CREATE INDEX "AuditEntry_classId_idx" ON "AuditEntry"("classId");

-- CreateIndex
CREATE INDEX "AuditSubject_userId_idx" ON "AuditSubject"("userId");

-- CreateIndex
CREATE INDEX "Goal_learnerId_day_idx" ON "Goal"("learnerId", "day");

-- CreateIndex
CREATE UNIQUE INDEX "PasswordReset_tokenHash_key" ON "PasswordReset"("tokenHash");

-- CreateIndex
CREATE INDEX "ReviewOutline_organizationId_idx" ON "ReviewOutline"("organizationId");

-- CreateIndex
CREATE INDEX "Week_learnerId_closedAt_idx" ON "Week"("learnerId", "closedAt");

-- CreateIndex
CREATE INDEX "Week_closedAt_endsAt_idx" ON "Week"("closedAt", "endsAt");

-- CreateIndex
CREATE INDEX "Week_monday_points_idx" ON "Week"("monday", "points");

-- CreateIndex
CREATE INDEX "TokenEntry_reason_reference_idx" ON "TokenEntry"("reason", "reference");

-- CreateIndex
CREATE INDEX "Achievement_reference_idx" ON "Achievement"("reference");

-- CreateIndex
CREATE INDEX "Achievement_createdAt_idx" ON "Achievement"("createdAt");

-- CreateIndex
CREATE UNIQUE INDEX "Achievement_learnerId_kind_subject_reference_key" ON "Achievement"("learnerId", "kind", "subject", "reference");

-- AddForeignKey
ALTER TABLE "SignIn" ADD CONSTRAINT "SignIn_userId_fkey" FOREIGN KEY ("userId") REFERENCES "User"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Appointment" ADD CONSTRAINT "Appointment_learnerId_fkey" FOREIGN KEY ("learnerId") REFERENCES "User"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "PeerMember" ADD CONSTRAINT "PeerMember_learnerId_fkey" FOREIGN KEY ("learnerId") REFERENCES "User"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Congratulation" ADD CONSTRAINT "Congratulation_achievementId_fkey" FOREIGN KEY ("achievementId") REFERENCES "Achievement"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Congratulation" ADD CONSTRAINT "Congratulation_senderId_fkey" FOREIGN KEY ("senderId") REFERENCES "User"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Enrollment" ADD CONSTRAINT "Enrollment_learnerId_fkey" FOREIGN KEY ("learnerId") REFERENCES "User"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "GradeRecord" ADD CONSTRAINT "GradeRecord_learnerId_fkey" FOREIGN KEY ("learnerId") REFERENCES "User"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "SkillProgress" ADD CONSTRAINT "SkillProgress_learnerId_fkey" FOREIGN KEY ("learnerId") REFERENCES "User"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "DisabledSkill" ADD CONSTRAINT "DisabledSkill_organizationId_fkey" FOREIGN KEY ("organizationId") REFERENCES "Organization"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "DisabledSkill" ADD CONSTRAINT "DisabledSkill_classId_fkey" FOREIGN KEY ("classId") REFERENCES "Class"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "DisabledSkill" ADD CONSTRAINT "DisabledSkill_learnerId_fkey" FOREIGN KEY ("learnerId") REFERENCES "User"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "PracticeSession" ADD CONSTRAINT "PracticeSession_learnerId_fkey" FOREIGN KEY ("learnerId") REFERENCES "User"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "PracticeStep" ADD CONSTRAINT "PracticeStep_sessionId_fkey" FOREIGN KEY ("sessionId") REFERENCES "PracticeSession"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "ProblemReport" ADD CONSTRAINT "ProblemReport_reporterId_fkey" FOREIGN KEY ("reporterId") REFERENCES "User"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Mail" ADD CONSTRAINT "Mail_recipientId_fkey" FOREIGN KEY ("recipientId") REFERENCES "User"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Mail" ADD CONSTRAINT "Mail_testId_fkey" FOREIGN KEY ("testId") REFERENCES "PlacementTest"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Mail" ADD CONSTRAINT "Mail_digestId_fkey" FOREIGN KEY ("digestId") REFERENCES "Mail"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Holiday" ADD CONSTRAINT "Holiday_organizationId_fkey" FOREIGN KEY ("organizationId") REFERENCES "Organization"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "User" ADD CONSTRAINT "User_organizationId_fkey" FOREIGN KEY ("organizationId") REFERENCES "Organization"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "User" ADD CONSTRAINT "User_createdById_fkey" FOREIGN KEY ("createdById") REFERENCES "User"("id") ON DELETE SET NULL ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "User" ADD CONSTRAINT "User_accountManagerId_fkey" FOREIGN KEY ("accountManagerId") REFERENCES "User"("id") ON DELETE SET NULL ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "User" ADD CONSTRAINT "User_learningCenterId_fkey" FOREIGN KEY ("learningCenterId") REFERENCES "LearningCenter"("id") ON DELETE SET NULL ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Freeze" ADD CONSTRAINT "Freeze_userId_fkey" FOREIGN KEY ("userId") REFERENCES "User"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "LearningCenter" ADD CONSTRAINT "LearningCenter_organizationId_fkey" FOREIGN KEY ("organizationId") REFERENCES "Organization"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Guardian" ADD CONSTRAINT "Guardian_learnerId_fkey" FOREIGN KEY ("learnerId") REFERENCES "User"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Class" ADD CONSTRAINT "Class_organizationId_fkey" FOREIGN KEY ("organizationId") REFERENCES "Organization"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "ClassTeacher" ADD CONSTRAINT "ClassTeacher_classId_fkey" FOREIGN KEY ("classId") REFERENCES "Class"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "ClassTeacher" ADD CONSTRAINT "ClassTeacher_teacherId_fkey" FOREIGN KEY ("teacherId") REFERENCES "User"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "ClassMember" ADD CONSTRAINT "ClassMember_classId_fkey" FOREIGN KEY ("classId") REFERENCES "Class"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "ClassMember" ADD CONSTRAINT "ClassMember_learnerId_fkey" FOREIGN KEY ("learnerId") REFERENCES "User"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "PlacementTest" ADD CONSTRAINT "PlacementTest_learnerId_fkey" FOREIGN KEY ("learnerId") REFERENCES "User"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "AuditEntry" ADD CONSTRAINT "AuditEntry_organizationId_fkey" FOREIGN KEY ("organizationId") REFERENCES "Organization"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "AuditEntry" ADD CONSTRAINT "AuditEntry_actorId_fkey" FOREIGN KEY ("actorId") REFERENCES "User"("id") ON DELETE SET NULL ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "AuditEntry" ADD CONSTRAINT "AuditEntry_classId_fkey" FOREIGN KEY ("classId") REFERENCES "Class"("id") ON DELETE SET NULL ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "AuditSubject" ADD CONSTRAINT "AuditSubject_entryId_fkey" FOREIGN KEY ("entryId") REFERENCES "AuditEntry"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "AuditSubject" ADD CONSTRAINT "AuditSubject_userId_fkey" FOREIGN KEY ("userId") REFERENCES "User"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Goal" ADD CONSTRAINT "Goal_learnerId_fkey" FOREIGN KEY ("learnerId") REFERENCES "User"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "PasswordReset" ADD CONSTRAINT "PasswordReset_userId_fkey" FOREIGN KEY ("userId") REFERENCES "User"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "SupportInfo" ADD CONSTRAINT "SupportInfo_organizationId_fkey" FOREIGN KEY ("organizationId") REFERENCES "Organization"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "ReviewOutline" ADD CONSTRAINT "ReviewOutline_organizationId_fkey" FOREIGN KEY ("organizationId") REFERENCES "Organization"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Week" ADD CONSTRAINT "Week_learnerId_fkey" FOREIGN KEY ("learnerId") REFERENCES "User"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "AssignedSkill" ADD CONSTRAINT "AssignedSkill_learnerId_fkey" FOREIGN KEY ("learnerId") REFERENCES "User"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "TokenEntry" ADD CONSTRAINT "TokenEntry_learnerId_fkey" FOREIGN KEY ("learnerId") REFERENCES "User"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "WinnerDraw" ADD CONSTRAINT "WinnerDraw_organizationId_fkey" FOREIGN KEY ("organizationId") REFERENCES "Organization"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Achievement" ADD CONSTRAINT "Achievement_learnerId_fkey" FOREIGN KEY ("learnerId") REFERENCES "User"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "StudentAward" ADD CONSTRAINT "StudentAward_learnerId_fkey" FOREIGN KEY ("learnerId") REFERENCES "User"("id") ON DELETE CASCADE ON UPDATE CASCADE;
