import { isRefusal } from "@/lib/server/errors";
import { mediaResponse } from "@/lib/server/media/media-response";
import { openMedia } from "@/lib/server/media/open-media";
import { systemContext } from "@/lib/server/system-context";

interface Route {
  params: Promise<{ kind: string; token: string }>;
}

export async function GET(request: Request, { params }: Route): Promise<Response> {
  const { kind, token } = await params;
  try {
    const media = await openMedia(systemContext().db, kind, token);
    if (!media) return new Response("No such picture or sound.", { status: 404 });
    return mediaResponse(media, request.headers.get("range"));
  } catch (error) {
    if (!isRefusal(error)) throw error;
    const headers = { "retry-after": String(error.retryAfterSeconds) };
    return new Response(error.message, { status: error.status, headers });
  }
}
