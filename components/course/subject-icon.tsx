import { BookOpenText, WholeWord } from "lucide-react";
import type { ReactNode } from "react";
import type { Subject } from "@/lib/domain/course/subjects";

export function SubjectIcon({ subject }: { subject: Subject }): ReactNode {
  return subject === "la" ? <BookOpenText /> : <WholeWord />;
}
