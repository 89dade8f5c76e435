import type { ReactNode } from "react";
import { Dialog } from "@/components/ui/dialog";
import { Video } from "@/components/ui/video";

interface VideoDialogProps {
  /** A video file, or a page that can be embedded. */
  url: string;
  onClose: () => void;
}

export default function VideoDialog({ url, onClose }: VideoDialogProps): ReactNode {
  return (
    <Dialog open size="lg" title="Demo Video" onClose={onClose} className="lg:w-[55vw]!">
      <Video url={url} title="Demo Video" />
    </Dialog>
  );
}
