import { databaseAnswers } from "@/lib/server/database/check-health";
import { systemContext } from "@/lib/server/system-context";

export async function GET(): Promise<Response> {
  const healthy = await databaseAnswers(systemContext());
  return Response.json(
    healthy ? { status: "ok" } : { status: "error", message: "The database does not answer." },
    { status: healthy ? 200 : 503, headers: { "cache-control": "no-store" } },
  );
}
