import { redirect } from "next/navigation";
import { COURSES_LINK } from "@/lib/domain/practice/links";

export default function HomePage(): never {
  redirect(COURSES_LINK);
}
