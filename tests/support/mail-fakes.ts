import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { json, text } from "node:stream/consumers";
import { SMTPServer } from "smtp-server";

/** `silence` takes the mail and never answers, which is the case that could send it twice. */
export type ResendFault = 403 | 429 | 500 | "silence";

interface ResendMail {
  to: string;
  subject: string;
  html: string;
  text: string;
}

/** Resend's send endpoint on loopback. It meets the first requests with `faults`, in order. */
export async function startResendFake(faults: ResendFault[], retryAfterSeconds = 1) {
  const keys: string[] = [];
  const arrived = new Map<string, ResendMail>();
  const server = createServer(async (request, response) => {
    const mail = (await json(request)) as ResendMail;
    const key = request.headers["idempotency-key"]?.toString() ?? `no key ${keys.length}`;
    const fault = faults[keys.push(key) - 1];
    if (typeof fault === "number") {
      response.writeHead(fault, fault === 429 ? { "retry-after": retryAfterSeconds } : {});
      response.end(JSON.stringify({ statusCode: fault, name: "fault", message: "Not now" }));
      return;
    }
    arrived.set(key, mail);
    if (!fault) response.end(JSON.stringify({ id: key }));
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}`,
    /** Of every request. */
    keys,
    arrived,
    stop: () => server.close().closeAllConnections(),
  };
}

/** A real SMTP server on loopback, which refuses the first mails with `refusals`, in order. */
export async function startSmtpServer(refusals: number[] = []) {
  const arrived: { to: string[]; raw: string }[] = [];
  const server = new SMTPServer({
    disabledCommands: ["STARTTLS"],
    disableReverseLookup: true,
    allowInsecureAuth: true,
    onAuth: ({ username, password }, _session, done) =>
      password === "p@ss" ? done(null, { user: username }) : done(new Error("Wrong password")),
    async onData(stream, { envelope }, done) {
      const raw = await text(stream);
      const responseCode = refusals.shift();
      if (responseCode) return done(Object.assign(new Error("Not now"), { responseCode }));
      arrived.push({ to: envelope.rcptTo.map(({ address }) => address), raw });
      done();
    },
  });
  const socket = server.listen(0, "127.0.0.1");
  await once(socket, "listening");
  return {
    url: `smtp://school:p%40ss@127.0.0.1:${(socket.address() as AddressInfo).port}`,
    arrived,
    stop: () => new Promise<void>((closed) => server.close(closed)),
  };
}
