export const API_BASE = "/english/api/v1.0";

const OTHER_BASES = ["/datastore/", "/math-api/"];

/** A call's path is relative to the English API, unless it starts with one of the other bases. */
export function fullPath(path: string): string {
  return OTHER_BASES.some((base) => path.startsWith(base)) ? path : API_BASE + path;
}
