import { badRequest, Refusal } from "@/lib/server/errors";

const MAX_DEPTH = 32;

/** Reads no more than `maxBytes`, whatever the request claims about its length. */
export async function readBytes(request: Request, maxBytes: number): Promise<Buffer> {
  if (Number(request.headers.get("content-length")) > maxBytes) throw tooLarge(maxBytes);
  const reader = request.body?.getReader();
  const chunks: Uint8Array[] = [];
  let size = 0;
  while (reader) {
    const { done, value } = await reader.read().catch(() => {
      throw badRequest("The request body was cut short.");
    });
    if (done) break;
    size += value.length;
    if (size > maxBytes) throw tooLarge(maxBytes);
    chunks.push(value);
  }
  return Buffer.concat(chunks);
}

export function tooLarge(maxBytes: number): Refusal {
  return new Refusal(413, `The request body is larger than the limit of ${maxBytes} bytes.`);
}

/** An empty body counts as an empty object. */
export function parseBody(bytes: Buffer): Record<string, unknown> {
  let body: unknown;
  try {
    body = JSON.parse(new TextDecoder("utf-8", { fatal: true }).decode(bytes) || "{}");
  } catch {
    throw badRequest("The request body is not valid JSON in UTF-8.");
  }
  return requireObject(body, "The request body");
}

export function requireObject(value: unknown, name: string): Record<string, unknown> {
  if (typeof value !== "object" || value === null || Array.isArray(value)) {
    throw badRequest(`${name} must be a JSON object.`);
  }
  return value as Record<string, unknown>;
}

/** Refuses what JSON can carry but PostgreSQL cannot store, before any call sees it. */
export function requireStorable(value: unknown, depth = 0): void {
  if (typeof value === "string") {
    if (value.includes("\0")) throw badRequest("The request holds a NUL character.");
    if (!value.isWellFormed())
      throw badRequest("The request holds text that is not valid Unicode.");
  } else if (typeof value === "object" && value !== null) {
    if (depth >= MAX_DEPTH) throw badRequest(`The request is nested more than ${MAX_DEPTH} deep.`);
    for (const [key, child] of Object.entries(value)) {
      requireStorable(key);
      requireStorable(child, depth + 1);
    }
  }
}
