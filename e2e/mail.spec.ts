import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { expect, test } from "playwright/test";
import { paragraph } from "@/lib/domain/mail/letter";
import { connect } from "@/lib/server/database/client";
import { guestConnection } from "@/lib/server/database/embedded";
import { queueMail } from "@/lib/server/mail/queue-mail";
import { startResendFake } from "@/tests/support/mail-fakes";
import { startServer } from "@/tests/support/server";

const ADDRESSES = ["a@example.org", "b@example.org", "c@example.org"];

test("each mail arrives once, through a 429, a 500, silence and a restart", async () => {
  const fake = await startResendFake([429, 500, "silence"]);
  const DATA_DIR = mkdtempSync(path.join(tmpdir(), "wordgrove-"));
  const start = () =>
    startServer({ DATA_DIR, RESEND_API_KEY: "re_fake", RESEND_BASE_URL: fake.url }, ["--no-demo"]);
  let server = await start();
  let database = connect(guestConnection(DATA_DIR));
  try {
    for (const address of ADDRESSES) {
      const letter = { subject: "Results", blocks: [paragraph("Good news")] };
      await queueMail(
        { db: database.db, now: new Date(), random: Math.random },
        { kind: "summary", address, letter },
      );
    }
    await database.close();
    // Stopped while it waits for the answer that never comes.
    await expect.poll(() => fake.keys.length, { timeout: 60_000 }).toBeGreaterThanOrEqual(3);
    await server.stop();

    server = await start();
    database = connect(guestConnection(DATA_DIR));
    const sent = () => database.db.mail.count({ where: { status: "sent" } });
    await expect.poll(sent, { timeout: 90_000 }).toBe(ADDRESSES.length);
    expect([...fake.arrived.values()].map(({ to }) => to).sort()).toEqual(ADDRESSES);
    expect(fake.keys.length).toBeGreaterThanOrEqual(6);
  } finally {
    await database.close().catch(() => {});
    await server.stop();
    fake.stop();
    rmSync(DATA_DIR, { recursive: true });
  }
});
