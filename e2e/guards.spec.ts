import { expect, test } from "./support/fixtures";

const API = "/english/api/v1.0";

test("a redirect is relative, so it holds under any host name", async ({ request }) => {
  const response = await request.get("/home", {
    maxRedirects: 0,
    headers: { host: "school.test" },
  });
  expect([response.status(), response.headers().location]).toEqual([307, "/login"]);
});

test("a page is not stored, and runs only scripts with its own nonce", async ({
  page,
  learner: _,
}) => {
  const nonces = [];
  for (const path of ["/home", "/about"]) {
    const response = await page.request.get(path);
    const headers = response.headers();
    const nonce = /'nonce-([^']+)'/.exec(headers["content-security-policy"])?.[1];
    const scripts = (await response.text()).match(/<script[^>]*>/g) ?? [];
    expect(scripts).not.toEqual([]);
    expect(scripts.filter((tag) => !tag.includes(`nonce="${nonce}"`))).toEqual([]);
    expect(headers["cache-control"]).toContain("no-store");
    nonces.push(nonce);
  }
  expect(nonces[0]).not.toBe(nonces[1]);
});

test("the guard turns away a learner from staff pages, then from all once idle", async ({
  context,
  learner: _,
  advanceServerClock,
}) => {
  const destination = async (path: string) =>
    (await context.request.get(path, { maxRedirects: 0 })).headers().location;
  expect(await destination("/home?token=abc")).toBe("/home");
  expect(await destination("/secret")).toBe("/unAuth");
  await advanceServerClock(21 * 60_000);
  expect(await destination("/home")).toBe("/");
  expect(await destination("/home")).toBe("/login");
});

test("an oversized body gets its answer, and the server goes on", async ({ request }) => {
  const response = await request.post(`${API}/userauth`, {
    data: { text: "a".repeat(12_000_000) },
  });
  expect(response.status()).toBe(413);
  expect(await (await request.get("/api/health")).json()).toEqual({ status: "ok" });
});

test("the reference is served without a sign-in", async ({ request }) => {
  const { paths } = await (await request.get(`${API}/openapi.json`)).json();
  expect(Object.keys(paths)).toContain(`${API}/userauth`);
});
