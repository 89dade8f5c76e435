import { Unzip, UnzipInflate, unzipSync } from "fflate";
import { MAX_ROSTER_BYTES, RosterError, tooLarge } from "@/lib/domain/roster/roster";

/** Small enough that one chunk cannot unpack to much more than the limit. */
const CHUNK_BYTES = 8 * 1024;

export function isZip(bytes: Buffer): boolean {
  return bytes.toString("hex", 0, 4) === "504b0304";
}

/** Counts what really comes out, because a zip can understate its sizes. */
function requireSmallWhenUnpacked(bytes: Buffer): void {
  let total = 0;
  const stream = new Unzip((file) => {
    file.ondata = (error, chunk): void => {
      if (error) throw error;
      total += chunk.length;
    };
    file.start();
  });
  stream.register(UnzipInflate);
  for (let start = 0; start < bytes.length; start += CHUNK_BYTES) {
    stream.push(bytes.subarray(start, start + CHUNK_BYTES), start + CHUNK_BYTES >= bytes.length);
    if (total > MAX_ROSTER_BYTES) throw tooLarge();
  }
}

/** Each file by its path in lower case. */
export function unzip(bytes: Buffer): Map<string, Buffer> {
  try {
    requireSmallWhenUnpacked(bytes);
    let declared = 0;
    const files = unzipSync(bytes, {
      filter(file) {
        declared += file.originalSize;
        if (declared > MAX_ROSTER_BYTES) throw tooLarge();
        return !file.name.startsWith("__MACOSX/");
      },
    });
    return new Map(
      Object.entries(files).map(([name, data]) => [name.toLowerCase(), Buffer.from(data)]),
    );
  } catch (error) {
    if (error instanceof RosterError) throw error;
    throw new RosterError("The file is damaged or has a password. Export it again.");
  }
}
