import { fullPath } from "./paths";

export interface EncodedCall {
  method: "GET" | "POST";
  url: string;
  body?: string;
}

/** Turns a call's name and params into HTTP. It needs no table, so the browser can bundle it. */
export function encodeCall(name: string, params: object): EncodedCall {
  const [template = "", functionName] = name.replace(/^GET /, "").split(":");
  const rest = new Map(Object.entries(params).filter(([, value]) => value !== undefined));
  const url = fullPath(template).replace(/\{(\w+)\}/g, (_, key: string) => {
    const segment = encodeURIComponent(String(rest.get(key)));
    rest.delete(key);
    return segment;
  });

  if (name.startsWith("GET ")) {
    const query = new URLSearchParams([...rest].map(([key, value]) => [key, String(value)]));
    return { method: "GET", url: rest.size > 0 ? `${url}?${query}` : url };
  }
  const payload = Object.fromEntries(rest);
  const body = functionName ? { function: functionName, params: payload } : payload;
  return { method: "POST", url, body: JSON.stringify(body) };
}
