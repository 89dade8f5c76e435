import { randomInt } from "node:crypto";
import { CODE_CHARACTERS, CODE_LENGTH } from "@/lib/domain/classes/pictures";
import { requireActiveClass } from "../access/class-scope";
import { changeClass } from "../classes/save-class";
import type { Context } from "../context";
import { inTransaction } from "../database/transaction";
import { giveMissingPictures } from "./picture-passwords";

function randomCode(): string {
  const character = (): string => CODE_CHARACTERS.charAt(randomInt(CODE_CHARACTERS.length));
  return Array.from({ length: CODE_LENGTH }, character).join("");
}

/** Each time it is turned on the class gets a new code. The children keep their pictures. */
export function setPictureSignIn(ctx: Context, classId: string, on: boolean): Promise<void> {
  return inTransaction(ctx, async (tx) => {
    const { signInCode } = await requireActiveClass(tx, classId);
    if (on === (signInCode !== null)) return;
    await changeClass(tx, classId, `Turned picture sign-in ${on ? "on" : "off"}`, {
      signInCode: on ? randomCode() : null,
    });
    await giveMissingPictures(tx.db, [classId]);
  });
}
