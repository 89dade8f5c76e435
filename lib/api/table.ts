import { accountCalls } from "./calls/accounts";
import { readAloudCall } from "./calls/read-aloud";
import { signInCalls } from "./calls/sign-in";

/** Every call that the server answers. */
export const calls = [...signInCalls, ...accountCalls, readAloudCall];
