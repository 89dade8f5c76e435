import { readClassCode } from "@/lib/domain/classes/pictures";
import { readCookie } from "../cookies";

const NAME = "wordgrove-class";
const SCHOOL_YEAR_SECONDS = 300 * 86_400;

/** A classroom's device remembers its class, so that a grown-up types the code only once. */
export function classCookie(code: string): string {
  return `${NAME}=${readClassCode(code)}; Path=/; HttpOnly; SameSite=Lax; Max-Age=${SCHOOL_YEAR_SECONDS}`;
}

export function rememberedClassCode(headers: Headers): string | undefined {
  return readCookie(headers, NAME);
}
