import { afterEach, expect, test, vi } from "vitest";
import { call, NetworkError } from "./call";

function answerWith(answer: () => Response) {
  const browser = { fetch: vi.fn(async () => answer()), replace: vi.fn() };
  vi.stubGlobal("fetch", browser.fetch).stubGlobal("window", { location: browser });
  return browser;
}

const refusal = (status: number) => () => Response.json({ message: "No." }, { status });

afterEach(() => void vi.unstubAllGlobals());

test("names the function in the body, and returns the reply", async () => {
  const { fetch } = answerWith(() => Response.json({ is_success: true }));
  expect(await call("/userauth:logout", {})).toEqual({ is_success: true });
  expect(fetch).toHaveBeenCalledWith(
    "/english/api/v1.0/userauth",
    expect.objectContaining({ method: "POST", body: '{"function":"logout","params":{}}' }),
  );
});

test.each([
  [401, [["/login"]]],
  [403, [["/unAuth"]]],
  [400, []],
])("a %i throws its message, and leads to %j", async (status, destinations) => {
  const { replace } = answerWith(refusal(status));
  await expect(call("/userauth:userByToken", {})).rejects.toMatchObject({ status, message: "No." });
  expect(replace.mock.calls).toEqual(destinations);
});

test("a refused sign-in stays on the form", async () => {
  const { replace } = answerWith(refusal(403));
  await expect(call("/userauth:login", {})).rejects.toThrow("No.");
  expect(replace).not.toHaveBeenCalled();
});

test.each([
  ["no connection", () => Promise.reject(new TypeError("Failed to fetch")) as never],
  ["a proxy's error", () => new Response("Bad Gateway", { status: 502 })],
  ["a Wi-Fi portal's page", () => new Response("<html>")],
])("%s is a network error, and signs nobody out", async (_name, answer) => {
  const { replace } = answerWith(answer);
  await expect(call("/userauth:userByToken", {})).rejects.toBeInstanceOf(NetworkError);
  expect(replace).not.toHaveBeenCalled();
});
