import { type ReactNode, useState } from "react";
import { Button } from "@/components/ui/button";
import { ConfirmDialog } from "@/components/ui/dialog";
import { Mascot } from "@/components/ui/mascot";
import { isEarlyGrade } from "@/lib/domain/course/grades";
import { Spoken } from "@/components/problems/spoken";

interface ConfirmSetupProps {
  label: string;
  schoolGrade: number | null;
  pending: boolean;
  disabled?: boolean;
  onConfirmed: () => void;
}

/** The setup button, and the two questions that come before anything changes. */
export function ConfirmSetup({
  label,
  schoolGrade,
  pending,
  disabled,
  onConfirmed,
}: ConfirmSetupProps): ReactNode {
  const [question, setQuestion] = useState<1 | 2 | null>(null);
  const close = (): void => setQuestion(null);
  const spoken = (text: string): ReactNode =>
    schoolGrade !== null &&
    isEarlyGrade(schoolGrade) && (
      <div className="text-center">
        <Spoken grade={schoolGrade} text={text} />
      </div>
    );
  return (
    <>
      <Button size="lg" loading={pending} disabled={disabled} onClick={() => setQuestion(1)}>
        {label}
      </Button>
      <ConfirmDialog
        open={question === 1}
        art={<Mascot className="size-24" />}
        title="Are you ready to setup your account?"
        description="A new Weekly Assignment will be generated."
        onCancel={close}
        onConfirm={() => setQuestion(2)}
      >
        {spoken("Are you ready? Tap the green button for yes.")}
      </ConfirmDialog>
      <ConfirmDialog
        open={question === 2}
        size="md"
        art={<Mascot mood="think" className="size-24" />}
        title="Update your account?"
        description="Your skill status might be overwritten. You will get a new starting grade and new assignments."
        confirmLabel="Yes, Update my account"
        cancelLabel="No, Don't update my account"
        onCancel={close}
        onConfirm={() => {
          close();
          onConfirmed();
        }}
      >
        {spoken("Tap the green button one more time.")}
      </ConfirmDialog>
    </>
  );
}
