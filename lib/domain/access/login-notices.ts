/** What `/login?reason=` can say. An address picks one of these, and never supplies its own words. */
const LOGIN_NOTICES = {
  idle: "You were away for a while, so we logged you out.",
  reset: "Your password is changed. Log in with the new one.",
  noAccount: "No Wordgrove account has that e-mail address. Log in with your username instead.",
  unverified: "That e-mail address has not been verified. Log in with your username instead.",
  sharedAddress: "Several accounts have that e-mail address. Log in with your username instead.",
  lapsed: "Your account is not active just now. Log in with your username to see why.",
  providerFailed: "That sign-in did not work. Try again, or log in with your username.",
};

export type LoginReason = keyof typeof LOGIN_NOTICES;

export function loginNotice(reason: unknown): string | undefined {
  return Object.entries(LOGIN_NOTICES).find(([name]) => name === reason)?.[1];
}
