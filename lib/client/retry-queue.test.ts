import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { CallError, NetworkError } from "./call";
import { retryQueue } from "./retry-queue";

function fakeStorage() {
  const items: Record<string, string> = Object.create({
    getItem: (key: string) => items[key] ?? null,
    setItem: (key: string, value: string) => (items[key] = value),
    removeItem: (key: string) => delete items[key],
  });
  return items;
}

function start(userId: string, send: (job: string) => Promise<string>) {
  const queue = retryQueue<string, string>(userId, "answers");
  const handlers = { send: vi.fn(send), onSent: vi.fn(), onRefused: vi.fn(), onDelayed: vi.fn() };
  return { queue, ...handlers, stop: queue.run(handlers) };
}

const offline = () => Promise.reject(new NetworkError());
const echo = async (job: string) => job;

beforeEach(() => {
  vi.useFakeTimers();
  vi.stubGlobal("window", new EventTarget());
  vi.stubGlobal("sessionStorage", fakeStorage());
});

afterEach(() => {
  vi.useRealTimers();
  vi.unstubAllGlobals();
});

test("jobs wait out a dropped connection, then go once each and in order", async () => {
  const { queue, send, onSent, onDelayed } = start("ana", offline);
  queue.add("first");
  queue.add("second");
  await vi.advanceTimersByTimeAsync(20_000);
  expect(onDelayed).toHaveBeenCalledWith("first", 1);
  expect(queue.jobs()).toEqual(["first", "second"]);

  send.mockImplementation(echo);
  window.dispatchEvent(new Event("online"));
  await vi.advanceTimersByTimeAsync(0);
  expect(onSent.mock.calls.map(([job]) => job)).toEqual(["first", "second"]);
  expect(Object.keys(sessionStorage)).toEqual([]);
});

test("a refused job is dropped, and the next one still goes", async () => {
  const { queue, send, onSent, onRefused } = start("ana", echo);
  send.mockRejectedValueOnce(new CallError(409, "No."));
  queue.add("stale");
  queue.add("fresh");
  await vi.runAllTimersAsync();
  expect(onRefused).toHaveBeenCalledExactlyOnceWith("stale", expect.any(CallError));
  expect(onSent).toHaveBeenCalledExactlyOnceWith("fresh", "fresh");
});

test.each([
  ["ana", ["unsent"]],
  ["ben", []],
])("after a reload, Ana's job as seen by %s is %j", async (userId, sent) => {
  const before = start("ana", offline);
  before.queue.add("unsent");
  before.stop();
  const after = start(userId, echo);
  await vi.runAllTimersAsync();
  expect(after.send.mock.calls.flat()).toEqual(sent);
  expect(Object.keys(sessionStorage)).toEqual([]);
});
