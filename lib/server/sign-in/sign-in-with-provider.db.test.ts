import { describe, expect, it } from "vitest";
import { makeSystemContext, makeUser, NOW } from "@/tests/support/factories";
import { signInWithProvider } from "./sign-in-with-provider";

const signInAs = (email: string, verified: unknown = true) =>
  signInWithProvider(makeSystemContext(), { email, email_verified: verified });

describe("signing in through a provider", () => {
  it("needs exactly that address, verified, in any case", async () => {
    const { id } = await makeUser({ email: "Ann.Lee@school.test" });
    expect(await signInAs("ann.lee@school.test")).toMatchObject({ actor: { id } });
    expect(await signInAs("ann_lee@school.test")).toEqual({ refused: "noAccount" });
    expect(await signInAs("ann.lee@school.test", "false")).toEqual({ refused: "unverified" });
  });

  it("does not guess between learners, and prefers a member of staff", async () => {
    const email = "home@school.test";
    await makeUser({ email });
    await makeUser({ email });
    expect(await signInAs(email)).toEqual({ refused: "sharedAddress" });
    const { id } = await makeUser({ email, role: "tutor" });
    expect(await signInAs(email)).toMatchObject({ actor: { id } });
  });

  it("keeps out archived and expired accounts", async () => {
    await makeUser({ email: "gone@school.test", archivedAt: NOW });
    await makeUser({ email: "over@school.test", subscriptionEnd: "2026-01-01" });
    expect(await signInAs("gone@school.test")).toEqual({ refused: "noAccount" });
    expect(await signInAs("over@school.test")).toEqual({ refused: "lapsed" });
  });
});
