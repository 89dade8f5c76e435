import type { Media } from "./open-media";

const FOREVER = "public, max-age=31536000, immutable";
const AN_HOUR = "public, max-age=3600";

/** Honors one byte range, because Safari plays no audio from a server that does not. */
export function mediaResponse({ bytes, type, editable }: Media, range: string | null): Response {
  const headers = new Headers({
    "content-type": type,
    "accept-ranges": "bytes",
    "cache-control": editable ? AN_HOUR : FOREVER,
    // A figure opened on its own must not run scripts.
    "content-security-policy": "default-src 'none'; style-src 'unsafe-inline'; sandbox",
  });
  const send = (body: Buffer, status: number): Response => {
    headers.set("content-length", String(body.length));
    return new Response(new Uint8Array(body), { status, headers });
  };

  const [, from, to] = /^bytes=(\d*)-(\d*)$/.exec(range ?? "") ?? [];
  if (!from && !to) return send(bytes, 200);
  const last = bytes.length - 1;
  const start = from ? Number(from) : Math.max(0, bytes.length - Number(to));
  const end = from && to ? Math.min(Number(to), last) : last;
  if (start > end) {
    const unsatisfied = { "content-range": `bytes */${bytes.length}` };
    return new Response(null, { status: 416, headers: unsatisfied });
  }
  headers.set("content-range", `bytes ${start}-${end}/${bytes.length}`);
  return send(bytes.subarray(start, end + 1), 206);
}
