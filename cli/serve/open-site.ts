import { existsSync } from "node:fs";
import type { RequestListener, ServerResponse } from "node:http";
import { SetupError } from "@/lib/server/errors";
import { packagePath, packageRoot } from "@/lib/server/package-root";
import type { Listener } from "./listen";

export function requireBuild(): void {
  if (!existsSync(packagePath(".next", "BUILD_ID"))) {
    throw new SetupError("The site is not built yet. Use `npm start`, which builds it first.");
  }
}

/** Next sends a reply's headers, body and end apart. Held for one turn of the event loop, they are one write. */
function headersWithBody(response: ServerResponse): ServerResponse {
  const flush = response.flushHeaders.bind(response);
  response.flushHeaders = () => {
    const { socket } = response;
    socket?.cork();
    setImmediate(() => socket?.uncork());
    flush();
  };
  return response;
}

/** Runs Next inside this process, where it shares the one pool with the jobs. */
export async function openSite(
  { server, port }: Listener,
  dev: boolean,
): Promise<{ handler: RequestListener; close(): Promise<void> }> {
  Object.assign(process.env, { NODE_ENV: dev ? "development" : "production" });
  if (dev) process.env.WORDGROVE_DIST_DIR = `.next/dev/${port}`;

  const { default: next } = await import("next");
  const site = next({ dev, dir: packageRoot(), hostname: "localhost", port, httpServer: server });
  await site.prepare();
  const handle = site.getRequestHandler();
  return {
    handler: (request, response) => void handle(request, headersWithBody(response)),
    close: () => site.close(),
  };
}
