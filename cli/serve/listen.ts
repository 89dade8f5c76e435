import { once } from "node:events";
import http from "node:http";
import type { AddressInfo } from "node:net";
import { SetupError } from "@/lib/server/errors";

const DRAIN_MS = 10_000;
// Longer than nginx's 60 s, so that a proxy never reuses a connection just as this side closes it.
const KEEP_ALIVE_MS = 65_000;

export interface Listener {
  server: http.Server;
  port: number;
  /** Until this is called, every request is told to come back shortly. */
  serve(handler: http.RequestListener): void;
  /** Lets the requests in progress finish, within reason. */
  close(): Promise<void>;
}

const starting: http.RequestListener = (_request, response) => {
  response.writeHead(503, { "content-type": "text/plain", "retry-after": "2", refresh: "2" });
  response.end("Wordgrove is starting.\n");
};

export async function listen(host: string, port: number): Promise<Listener> {
  let handler = starting;
  const server = http.createServer((request, response) => handler(request, response));
  server.keepAliveTimeout = KEEP_ALIVE_MS;
  try {
    await once(server.listen(port, host), "listening");
  } catch (error) {
    throw new SetupError(explain(error as NodeJS.ErrnoException, host, port));
  }

  return {
    server,
    port: (server.address() as AddressInfo).port,
    serve(next) {
      handler = next;
    },
    async close() {
      const idle = setInterval(() => server.closeIdleConnections(), 100);
      let timer: NodeJS.Timeout | undefined;
      await new Promise((resolve) => {
        server.close(resolve);
        timer = setTimeout(resolve, DRAIN_MS);
      });
      clearInterval(idle);
      clearTimeout(timer);
      server.closeAllConnections();
    },
  };
}

function explain({ code }: NodeJS.ErrnoException, host: string, port: number): string {
  if (code === "EADDRINUSE") return `Port ${port} is in use. Stop what is using it, or set PORT.`;
  if (code === "EACCES") return `This user may not open port ${port}. Set PORT to 1024 or more.`;
  return `Cannot listen on ${host}:${port} (${code}). Check HOST and PORT.`;
}
