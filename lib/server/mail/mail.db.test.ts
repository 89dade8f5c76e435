import { afterEach, describe, expect, onTestFinished, test, vi } from "vitest";
import { MOST_ATTEMPTS, NO_MAIL_SERVICE, retryDelaySeconds } from "@/lib/domain/mail/delivery";
import { paragraph } from "@/lib/domain/mail/letter";
import { makeSystemContext, minutesLater } from "@/tests/support/factories";
import { type ResendFault, startResendFake, startSmtpServer } from "@/tests/support/mail-fakes";
import { database } from "../database/client";
import { parseSettings } from "../settings";
import { deliverMail, requeueStrandedMail } from "./deliver-mail";
import { type NewMail, queueMail } from "./queue-mail";
import { openTransport, type Transport } from "./transport";

afterEach(() => void vi.unstubAllEnvs());

async function queued(transport: Transport | null, mail: Partial<NewMail> = {}) {
  const letter = { subject: "Hello", blocks: [paragraph("Good news")] };
  const id = await queueMail(makeSystemContext(), {
    kind: "summary",
    address: "a@example.org",
    letter,
    ...mail,
  });
  return {
    async attempt() {
      await deliverMail(makeSystemContext(), id, transport);
      return database().mail.findUniqueOrThrow({ where: { id } });
    },
    async waits() {
      const jobs = await database().$queryRaw<{ wait: number }[]>`
        SELECT round(extract(epoch FROM start_after - created_on))::int AS wait
        FROM pgboss.job WHERE data->>'mailId' = ${id} ORDER BY created_on`;
      return jobs.map(({ wait }) => wait);
    },
  };
}

async function resend(faults: ResendFault[], timeoutMs?: number) {
  const fake = await startResendFake(faults, 40);
  onTestFinished(fake.stop);
  vi.stubEnv("RESEND_BASE_URL", fake.url);
  return {
    fake,
    transport: await openTransport(parseSettings({ RESEND_API_KEY: "re_fake" }), timeoutMs),
  };
}

async function smtp(refusals: number[]) {
  const server = await startSmtpServer(refusals);
  onTestFinished(server.stop);
  const env = { SMTP_URL: server.url, MAIL_FROM: "Wordgrove <english@example.org>" };
  return { server, transport: await openTransport(parseSettings(env)) };
}

describe("through Resend", () => {
  test("429, 500 and silence are tried again under one key, each after a longer or the asked wait", async () => {
    const { fake, transport } = await resend([429, 500, "silence"], 3000);
    const { attempt, waits } = await queued(transport);
    expect(await attempt()).toMatchObject({
      status: "queued",
      reason: "Resend answered 429: Not now",
    });
    expect(await attempt()).toMatchObject({
      status: "queued",
      reason: "Resend answered 500: Not now",
    });
    expect(await attempt()).toMatchObject({ status: "queued", reason: "Resend did not answer." });
    expect(await attempt()).toMatchObject({ status: "sent", reason: null, attempts: 4 });
    await attempt();
    expect(await waits()).toEqual([0, 40, 15, 45]);
    expect(fake.keys).toHaveLength(4);
    expect([...fake.arrived.values()]).toMatchObject([
      { to: "a@example.org", text: "Good news\n" },
    ]);
  });

  test("a refusal fails at once, and a fault that lasts fails within the key's day", async () => {
    expect((await (await queued((await resend([403])).transport)).attempt()).status).toBe("failed");
    const { attempt } = await queued((await resend(Array<500>(MOST_ATTEMPTS).fill(500))).transport);
    let waited = 0;
    for (let mail = await attempt(); mail.status === "queued"; mail = await attempt()) {
      waited += retryDelaySeconds(mail.attempts);
    }
    expect(await attempt()).toMatchObject({ status: "failed", attempts: MOST_ATTEMPTS });
    expect(waited).toBeLessThan(86_400);
  });
});

describe("through SMTP", () => {
  test("a passing refusal is tried again, and a lasting one is not", async () => {
    const { server, transport } = await smtp([550, 451]);
    expect(await (await queued(transport)).attempt()).toMatchObject({
      status: "failed",
      reason: expect.stringContaining("550"),
    });
    const { attempt } = await queued(transport);
    expect([(await attempt()).status, (await attempt()).status]).toEqual(["queued", "sent"]);
    expect(server.arrived).toMatchObject([
      { to: ["a@example.org"], raw: expect.stringMatching(/text\/plain[^]*text\/html/) },
    ]);
  });

  test("markup and line breaks stay text, and add no header", async () => {
    const { server, transport } = await smtp([]);
    const name = "<b>Ann</b>\r\nBcc: spy@example.org";
    const { html } = await (
      await queued(transport, { letter: { subject: name, blocks: [paragraph(name)] } })
    ).attempt();
    expect(html).not.toContain("<b>");
    expect(server.arrived).toMatchObject([{ to: ["a@example.org"] }]);
    expect(server.arrived[0]?.raw).toContain("Subject: <b>Ann</b> Bcc: spy@example.org\r\n");
    expect(server.arrived[0]?.raw).not.toMatch(/^Bcc:/m);
  });
});

test("with no service or no address a mail says why it was not sent, and a secret is not kept", async () => {
  const secret = await (await queued(null, { secret: true })).attempt();
  expect(secret).toMatchObject({ status: "unsent", reason: NO_MAIL_SERVICE, html: "", text: "" });
  const { attempt, waits } = await queued(null, { address: null });
  expect(await attempt()).toMatchObject({
    status: "unsent",
    reason: expect.stringContaining("no e-mail address"),
  });
  expect(await waits()).toEqual([]);
});

test("a mail whose job was lost is queued again, once", async () => {
  const { waits } = await queued(null);
  await database().$executeRaw`DELETE FROM pgboss.job`;
  for (const minutes of [10, 31, 32])
    await requeueStrandedMail(makeSystemContext({ now: minutesLater(minutes) }));
  expect(await waits()).toEqual([0]);
});
