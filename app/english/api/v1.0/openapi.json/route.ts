import { describeApi } from "@/lib/api/openapi";
import { calls } from "@/lib/api/table";
import manifest from "@/package.json";

export const dynamic = "force-static";

export function GET(): Response {
  return Response.json(describeApi(calls, manifest.version));
}
