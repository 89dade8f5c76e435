import http from "node:http";
import https from "node:https";
import { text } from "node:stream/consumers";

const REQUEST_TIMEOUT_MS = 30_000;
const agents = {
  "http:": new http.Agent({ keepAlive: true }),
  "https:": new https.Agent({ keepAlive: true }),
};

/** Trusts a certificate that this run made for its own proxy. */
export function trustCertificate(certificate: Buffer): void {
  agents["https:"].options.ca = certificate;
}

/** `fetch` would take more of the machine than the servers that it measures. */
export function send(
  url: string,
  token?: string,
  body?: object,
): Promise<{ status: number; text: string }> {
  const secure = url.startsWith("https:");
  const options = {
    method: body ? "POST" : "GET",
    agent: agents[secure ? "https:" : "http:"],
    headers: token ? { "x-access-token": token } : {},
    timeout: REQUEST_TIMEOUT_MS,
  };
  return new Promise((resolve, reject) => {
    const request = (secure ? https : http).request(url, options, (response) => {
      text(response).then(
        (all) => resolve({ status: response.statusCode ?? 0, text: all }),
        reject,
      );
    });
    request
      .on("timeout", () => request.destroy(new Error(`${url} timed out.`)))
      .on("error", reject);
    request.end(body && JSON.stringify(body));
  });
}

export async function expectPage(
  url: string,
  token: string | undefined,
  wanted: string[],
  body?: object,
): Promise<void> {
  const reply = await send(url, token, body);
  const missing = wanted.find((each) => !reply.text.includes(each));
  if (reply.status !== 200 || missing)
    throw new Error(`${url} gave ${reply.status}${missing ? ` without “${missing}”` : ""}.`);
}

export interface Timings {
  perSecond: number;
  p50: number;
  p95: number;
  p99: number;
}

export function percentile(values: number[], share: number): number {
  return values.toSorted((a, b) => a - b)[Math.max(0, Math.ceil(values.length * share) - 1)] ?? NaN;
}

export function summarize(milliseconds: number[], seconds: number): Timings {
  const [p50, p95, p99] = [0.5, 0.95, 0.99].map((share) => percentile(milliseconds, share)) as [
    number,
    number,
    number,
  ];
  return { perSecond: milliseconds.length / seconds, p50, p95, p99 };
}

export async function timed(into: number[], work: () => Promise<unknown>): Promise<void> {
  const start = performance.now();
  await work();
  into.push(performance.now() - start);
}

/** Makes `count` requests, `connections` at a time. The first wrong response ends the run. */
export async function measure(
  count: number,
  connections: number,
  request: (index: number) => Promise<unknown>,
): Promise<Timings> {
  const milliseconds: number[] = [];
  const start = performance.now();
  let next = 0;
  await Promise.all(
    Array.from({ length: connections }, async () => {
      while (next < count) await timed(milliseconds, () => request(next++));
    }),
  );
  return summarize(milliseconds, (performance.now() - start) / 1000);
}
