import { accountCalls } from "./calls/accounts";
import { activityCalls } from "./calls/activity";
import { chartCalls } from "./calls/charts";
import { homeCalls } from "./calls/home";
import { meetingCalls } from "./calls/meetings";
import { peerCalls } from "./calls/peers";
import { classCalls } from "./calls/classes";
import { learnerCalls } from "./calls/learners";
import { passwordResetCalls } from "./calls/password-reset";
import { pictureSignInCall } from "./calls/picture-sign-in";
import { rosterCalls } from "./calls/roster";
import { readAloudCall } from "./calls/read-aloud";
import { practiceCalls } from "./calls/practice";
import { privacyCalls } from "./calls/privacy";
import { progressCalls } from "./calls/progress";
import { reportCalls } from "./calls/reports";
import { reviewCalls } from "./calls/review";
import { skillCalls } from "./calls/skills";
import { rewardCalls } from "./calls/rewards";
import { weekCalls } from "./calls/weeks";
import { setupCalls } from "./calls/setup";
import { signInCalls } from "./calls/sign-in";
import { testCalls } from "./calls/tests";
import { trialCalls } from "./calls/trials";
import { staffAccountCalls } from "./calls/staff-accounts";
import { learnerAccountCalls } from "./calls/learner-accounts";
import { supportCalls } from "./calls/support";
import { organizationCalls } from "./calls/organizations";

/** Every call that the server answers. */
export const calls = [
  ...signInCalls,
  pictureSignInCall,
  ...passwordResetCalls,
  ...accountCalls,
  ...activityCalls,
  ...classCalls,
  ...learnerCalls,
  ...rosterCalls,
  ...practiceCalls,
  ...privacyCalls,
  ...progressCalls,
  ...reportCalls,
  ...reviewCalls,
  ...skillCalls,
  ...weekCalls,
  ...rewardCalls,
  ...homeCalls,
  ...meetingCalls,
  ...peerCalls,
  ...chartCalls,
  ...testCalls,
  ...setupCalls,
  ...trialCalls,
  ...staffAccountCalls,
  ...supportCalls,
  ...learnerAccountCalls,
  ...organizationCalls,
  readAloudCall,
];
