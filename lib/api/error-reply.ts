import { z } from "zod";

export const errorReplySchema = z.object({
  is_success: z.literal(false),
  status: z.enum(["error", "not_started", "expired", "in_freeze"]),
  message: z.string(),
  data: z.record(z.string(), z.string()).optional().describe("The dates of a lapsed account."),
});

type ErrorReply = z.infer<typeof errorReplySchema>;

export function errorReply(
  httpStatus: number,
  message: string,
  detail?: Pick<ErrorReply, "status" | "data">,
): Response {
  const body: ErrorReply = { is_success: false, status: "error", message, ...detail };
  return Response.json(body, { status: httpStatus });
}
