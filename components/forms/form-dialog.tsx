import type { ReactNode } from "react";
import { Dialog } from "@/components/ui/dialog";
import { SaveForm, type SaveFormProps } from "./save-form";

interface FormDialogProps extends SaveFormProps {
  title: string;
  description?: ReactNode;
  onClose: () => void;
}

/** With no fields, it asks for confirmation. */
export function FormDialog({ title, description, ...form }: FormDialogProps): ReactNode {
  return (
    <Dialog
      open
      size={form.children ? "md" : "sm"}
      onClose={form.onClose}
      {...{ title, description }}
    >
      <SaveForm {...form} />
    </Dialog>
  );
}
