import fc from "fast-check";
import { beforeAll, beforeEach, expect, test, vi } from "vitest";
import { z } from "zod";
import { ROLES } from "@/lib/domain/access/roles";
import { sharedDatabase } from "@/lib/server/database/client";
import { log } from "@/lib/server/log";
import { HOST, tokenFor } from "@/tests/support/call-api";
import { makeSystemContext, makeUser, minutesLater, NOW } from "@/tests/support/factories";
import { defineCall, type Call } from "./define-call";
import { createDispatcher } from "./dispatch";
import { encodeCall } from "./encode-call";
import { API_BASE } from "./paths";

const run = vi.fn((_ctx, params) => ({ ...params, key: "secret" }));
const echo = {
  method: "POST",
  summary: "Echoes.",
  access: { roles: ROLES },
  params: z.object({ text: z.string() }),
  response: z.object({ text: z.string() }),
  run,
} as const;

const table: Call[] = [
  defineCall({ ...echo, path: "/echo", function: "small", maxBodyBytes: 200 }),
  defineCall({ ...echo, path: "/echo", function: "large" }),
  defineCall({ ...echo, path: "/either", function: "rare", access: { roles: ["admin"] } }),
  defineCall({ ...echo, path: "/either", function: "usual", isDefault: true }),
  defineCall({ ...echo, path: "/datastore/echo" }),
  defineCall({ ...echo, path: "/echo/{text}", method: "GET" }),
  defineCall({ ...echo, path: "/staff", access: { roles: ["admin"] } }),
  defineCall({ ...echo, path: "/toggled", access: { roles: ROLES, toggle: "myPosition" } }),
  defineCall({ ...echo, path: "/file", run: () => new Response("a,b") }),
  defineCall({ ...echo, path: "/broken", run: () => Promise.reject(new Error("inner detail")) }),
];
const dispatch = createDispatcher(table);

let token: string;
beforeAll(async () => {
  token = await tokenFor(await makeUser());
});
beforeEach(() => void run.mockClear());

function send(url: string, init: RequestInit, now = NOW) {
  const headers = { host: HOST, "x-access-token": token, ...init.headers };
  const request = new Request(`http://localhost${url}`, { method: "POST", ...init, headers });
  return dispatch(request, makeSystemContext({ now }));
}

function sendCall(name: string, headers = {}, now = NOW) {
  const { url, ...init } = encodeCall(name, { text: "a/b é?" });
  return send(url, { ...init, headers }, now);
}

test.each(["/echo:small", "/datastore/echo", "GET /echo/{text}"])(
  "%s gets its params, and replies with only the listed fields",
  async (name) => {
    const response = await sendCall(name);
    expect(await response.json()).toEqual({ text: "a/b é?" });
    expect(response.headers.get("cache-control")).toBe("no-store");
  },
);

test("a call can answer with a file", async () => {
  const response = await sendCall("/file");
  expect([await response.text(), response.headers.get("cache-control")]).toEqual([
    "a,b",
    "no-store",
  ]);
});

const small = (params: unknown) => JSON.stringify({ function: "small", params });

test.each([
  ["cut-off JSON", '{"function":', 400, "not valid JSON"],
  ["bytes that are not UTF-8", new Uint8Array([0x22, 0xff, 0x22]), 400, "UTF-8"],
  ["an array", "[]", 400, "must be a JSON object"],
  ["an unknown function", '{"function":"constructor"}', 400, "one of: small, large"],
  ["params that are text", small("text"), 400, '"params" must be a JSON object'],
  ["a missing param", small({}), 400, "text: Required"],
  ["a param of the wrong type", small({ text: 4 }), 400, "text: Invalid input: expected string"],
  ["a NUL", small({ text: "a\0b" }), 400, "NUL"],
  ["half a surrogate pair", small({ text: "\ud83d" }), 400, "not valid Unicode"],
  [
    "deep nesting",
    `{"function":"large","params":{"a":${"[".repeat(9999)}${"]".repeat(9999)}}}`,
    400,
    "nested",
  ],
  ["more than the function's limit", small({ text: "a".repeat(200) }), 413, "200 bytes"],
  ["more than any limit", "a".repeat(70_000), 413, "65536 bytes"],
])("a body with %s is refused before the call runs", async (_name, body, status, cause) => {
  const response = await send(`${API_BASE}/echo`, { body });
  expect(response.status).toBe(status);
  expect(await response.json()).toEqual({
    is_success: false,
    status: "error",
    message: expect.stringContaining(cause),
  });
  expect(run).not.toHaveBeenCalled();
});

test.each([
  ["/either", { text: "a" }, 200],
  ["/either", { params: { text: "a" } }, 200],
  ["/either", { function: "unknown", params: { text: "a" } }, 400],
  ["/echo", { params: { text: "a" } }, 400],
])("only a missing function falls to a path's default: %s %j", async (path, body, status) => {
  expect((await send(API_BASE + path, { body: JSON.stringify(body) })).status).toBe(status);
});

test("a body without end is not read to its end", async () => {
  const body = new ReadableStream({ pull: (stream) => stream.enqueue(new Uint8Array(4096)) });
  const response = await send(`${API_BASE}/echo`, { body, duplex: "half" } as RequestInit);
  expect(response.status).toBe(413);
});

test("no body makes the dispatcher fail", async () => {
  const bodies = fc.oneof(fc.uint8Array(), fc.json(), fc.jsonValue().map(small));
  const property = fc.asyncProperty(bodies, async (body) => {
    expect((await send(`${API_BASE}/echo`, { body })).status).toBeLessThan(500);
  });
  await fc.assert(property, { seed: 1, numRuns: 200 });
});

test.each([
  ["GET", "/nothing", 404],
  ["GET", "/echo", 405],
  ["DELETE", "/echo", 405],
  ["GET", "/echo/%E0%A4", 400],
  ["GET", "/echo/%00", 400],
])("%s %s is a %i", async (method, path, status) => {
  expect((await send(API_BASE + path, { method })).status).toBe(status);
});

test.each([
  ["/echo:small", { "x-access-token": "" }, 401],
  ["/staff", {}, 403],
  ["/toggled", {}, 403],
  ["/echo:small", { origin: "http://elsewhere.test" }, 400],
  ["/echo:small", { origin: "null" }, 400],
  ["/echo:small", { origin: `http://${HOST}` }, 200],
])("%s with %j is a %i", async (name, headers, status) => {
  expect((await sendCall(name, headers)).status).toBe(status);
  expect(run).toHaveBeenCalledTimes(status === 200 ? 1 : 0);
});

test("a failure is logged, and its detail is not sent", async () => {
  const logged = vi.spyOn(log(), "error").mockImplementation(() => undefined);
  const response = await sendCall("/broken");
  expect(response.status).toBe(500);
  expect(await response.text()).not.toContain("inner detail");
  expect(logged).toHaveBeenCalledOnce();
  logged.mockRestore();
});

test("knowing the caller costs one query, and their activity a write a minute", async () => {
  const headers = { "x-access-token": await tokenFor(await makeUser()) };
  await sendCall("/echo:small", headers);
  const query = vi.spyOn(sharedDatabase().pool, "query");
  const queriesFor = async (name: string, minutes: number) => {
    query.mockClear();
    await sendCall(name, headers, minutesLater(minutes));
    return query.mock.calls.length;
  };
  expect(await queriesFor("/echo:small", 0.5)).toBe(1);
  expect(await queriesFor("GET /echo/{text}", 2)).toBe(1);
  expect(await queriesFor("/echo:small", 2)).toBe(2);
  expect(await queriesFor("/echo:small", 2.5)).toBe(1);
  query.mockRestore();
});

test("two calls at one address are refused when the table is made", () => {
  expect(() => createDispatcher([...table, table[0]])).toThrow("cannot be told apart");
});
