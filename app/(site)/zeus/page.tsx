import type { Metadata } from "next";
import type { ReactNode } from "react";
import { DraftEditor } from "@/components/review/draft-editor";
import { PageHeader } from "@/components/ui/page-header";

export const metadata: Metadata = { title: "Content Preview" };

export default function ContentPreviewPage(): ReactNode {
  return (
    <>
      <PageHeader
        title="Content Preview"
        description="Write a problem and see it as a learner would. To keep it, copy it into a skill file."
      />
      <DraftEditor />
    </>
  );
}
