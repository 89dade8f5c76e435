import { accountCalls } from "./calls/accounts";
import { activityCalls } from "./calls/activity";
import { chartCalls } from "./calls/charts";
import { classCalls } from "./calls/classes";
import { homeCalls } from "./calls/home";
import { learnerAccountCalls } from "./calls/learner-accounts";
import { learnerCalls } from "./calls/learners";
import { meetingCalls } from "./calls/meetings";
import { organizationCalls } from "./calls/organizations";
import { passwordResetCalls } from "./calls/password-reset";
import { peerCalls } from "./calls/peers";
import { pictureSignInCall } from "./calls/picture-sign-in";
import { practiceCalls } from "./calls/practice";
import { privacyCalls } from "./calls/privacy";
import { progressCalls } from "./calls/progress";
import { readAloudCall } from "./calls/read-aloud";
import { reportCalls } from "./calls/reports";
import { resultMailCalls } from "./calls/result-mail";
import { reviewCalls } from "./calls/review";
import { rewardCalls } from "./calls/rewards";
import { rosterCalls } from "./calls/roster";
import { setupCalls } from "./calls/setup";
import { signInCalls } from "./calls/sign-in";
import { skillCalls } from "./calls/skills";
import { staffAccountCalls } from "./calls/staff-accounts";
import { supportCalls } from "./calls/support";
import { testCalls } from "./calls/tests";
import { trialCalls } from "./calls/trials";
import { weekCalls } from "./calls/weeks";

/** Every call that the server answers. */
export const calls = [
  ...accountCalls,
  ...activityCalls,
  ...chartCalls,
  ...classCalls,
  ...homeCalls,
  ...learnerAccountCalls,
  ...learnerCalls,
  ...meetingCalls,
  ...organizationCalls,
  ...passwordResetCalls,
  ...peerCalls,
  pictureSignInCall,
  ...practiceCalls,
  ...privacyCalls,
  ...progressCalls,
  readAloudCall,
  ...reportCalls,
  ...resultMailCalls,
  ...reviewCalls,
  ...rewardCalls,
  ...rosterCalls,
  ...setupCalls,
  ...signInCalls,
  ...skillCalls,
  ...staffAccountCalls,
  ...supportCalls,
  ...testCalls,
  ...trialCalls,
  ...weekCalls,
];
