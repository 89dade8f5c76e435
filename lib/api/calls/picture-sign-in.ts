import { z } from "zod";
import { describeLapse } from "@/lib/domain/access/standing";
import { PASSWORD_PICTURES, PICTURES_IN_PASSWORD } from "@/lib/domain/classes/pictures";
import { conflict } from "@/lib/server/errors";
import { classCookie } from "@/lib/server/picture-sign-in/class-cookie";
import { signInWithPictures } from "@/lib/server/picture-sign-in/sign-in-with-pictures";
import { signOut } from "@/lib/server/sign-in/sign-out";
import { tokenCookie } from "@/lib/server/sign-in/token";
import { defineCall } from "../define-call";
import { DONE, recordId, success } from "../fields";
import { arrivalSchema, toArrival } from "../schemas/arrival";

const pictureIndex = z.int().min(0).lt(PASSWORD_PICTURES.length);

export const pictureSignInCall = defineCall({
  method: "POST",
  path: "/userauth",
  function: "loginWithPictures",
  summary: "Signs a K–2 learner in with their class's code and their pictures.",
  access: "public",
  params: z.object({
    class_code: z.string().max(40),
    user_id: recordId,
    pictures: z.array(pictureIndex).length(PICTURES_IN_PASSWORD),
  }),
  response: success.extend(arrivalSchema.shape),
  async run(ctx, { class_code: classCode, user_id: learnerId, pictures }, { request, headers }) {
    const result = await signInWithPictures(ctx, { classCode, learnerId, pictures });
    if (result.lapse) throw conflict(describeLapse(result.lapse));
    await signOut(ctx, request.headers);
    headers.append("set-cookie", tokenCookie(request.headers, result.token));
    headers.append("set-cookie", classCookie(classCode));
    return { ...DONE, ...toArrival(result.actor, ctx.now) };
  },
});
