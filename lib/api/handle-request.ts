import { systemContext } from "@/lib/server/system-context";
import { createDispatcher } from "./dispatch";
import { calls } from "./table";

const dispatch = createDispatcher(calls);

/** The route handler for every base under which the table has calls. */
export function handleRequest(request: Request): Promise<Response> {
  return dispatch(request, systemContext(request.headers));
}
