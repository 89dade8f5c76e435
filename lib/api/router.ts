import { badRequest, notFound, Refusal } from "@/lib/server/errors";
import type { Call } from "./define-call";
import { fullPath } from "./paths";

export interface Match {
  /** Several when they share the path and differ by function. */
  calls: Call[];
  pathParams: Record<string, string>;
}

interface Route {
  pattern: RegExp;
  calls: Call[];
}

/** Calls by method and full path, such as "POST /english/api/v1.0/userauth". */
export function groupByEndpoint(calls: readonly Call[]): Map<string, Call[]> {
  const groups = new Map<string, Call[]>();
  for (const call of calls) {
    const endpoint = `${call.method} ${fullPath(call.path)}`;
    const group = groups.get(endpoint) ?? [];
    const clashes = (other: Call): boolean =>
      !other.function || !call.function || other.function === call.function;
    if (group.some(clashes)) throw new Error(`Two calls cannot be told apart at ${endpoint}.`);
    groups.set(endpoint, [...group, call]);
  }
  return groups;
}

export function createRouter(calls: readonly Call[]): (method: string, path: string) => Match {
  const routes: Route[] = [...groupByEndpoint(calls)].map(([endpoint, group]) => {
    const source = endpoint.replaceAll(".", "\\.").replace(/\{(\w+)\}/g, "(?<$1>[^/]+)");
    return { pattern: new RegExp(`^${source}$`), calls: group };
  });

  return (method, path) => {
    for (const route of routes) {
      const found = route.pattern.exec(`${method} ${path}`);
      if (found) return { calls: route.calls, pathParams: decodeSegments(found.groups ?? {}) };
    }
    const other = ["GET", "POST"].find((candidate) =>
      routes.some(({ pattern }) => pattern.test(`${candidate} ${path}`)),
    );
    throw other ? new Refusal(405, `This call takes ${other}, not ${method}.`) : notFound("Call");
  };
}

function decodeSegments(segments: Record<string, string>): Record<string, string> {
  try {
    return Object.fromEntries(
      Object.entries(segments).map(([name, value]) => [name, decodeURIComponent(value)]),
    );
  } catch {
    throw badRequest("The path is not validly percent-encoded.");
  }
}
