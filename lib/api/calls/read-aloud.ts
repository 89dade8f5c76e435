import { z } from "zod";
import { ROLES } from "@/lib/domain/access/roles";
import { LONGEST_READ_ALOUD } from "@/lib/domain/problems/spoken-text";
import { readAloudLink } from "@/lib/server/media/read-aloud-link";
import { defineCall } from "../define-call";

export const readAloudCall = defineCall({
  method: "POST",
  path: "/readaloud",
  summary: "Gives the address of a text spoken by the server's voice.",
  access: { roles: ROLES },
  passive: true,
  params: z.object({ text: z.string().trim().min(1).max(LONGEST_READ_ALOUD) }),
  response: z.object({ audio_url: z.string() }),
  run: async (ctx, { text }) => ({ audio_url: await readAloudLink(ctx, text) }),
});
