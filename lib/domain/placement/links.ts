import { PROGRAM_ID } from "../course/subjects";
import { readId } from "../query";

export const SETUP_TABS = { path: 1, about: 2, test: 3, results: 4, plan: 5, product: 6 } as const;

export function setupLink(tab?: number): string {
  return tab ? `/accountSetup?tab=${tab}` : "/accountSetup";
}

/** The address only names the test: everything else about it is the server's. */
export function testLink(testId: string): string {
  const params = btoa(JSON.stringify({ program_id: PROGRAM_ID, test_session_uuid: testId }));
  return `/tests?${new URLSearchParams({ params })}`;
}

/** The test that a `params` value names, if it names one. */
export function readTestParams(params: unknown): string | null {
  try {
    // An address that was not percent-encoded has its plus signs turned into spaces.
    const config = JSON.parse(atob(String(params).replaceAll(" ", "+"))) as Record<string, unknown>;
    return readId(config.test_session_uuid) ?? null;
  } catch {
    return null;
  }
}

export function readPage(value: unknown): number {
  return typeof value === "string" && /^[1-9]\d{0,5}$/.test(value) ? Number(value) : 1;
}

export const resultLink = (testId: string): string =>
  `/configTestResult?test_session_uuid=${testId}`;
export const inboxLink = (testId: string): string => `/inbox/${testId}`;
export const enrollLink = (userId: string): string => `/enroll?user_id=${userId}`;

export function planLink(userId?: string): string {
  return userId ? `/studyPlan?user_id=${userId}` : "/studyPlan";
}
