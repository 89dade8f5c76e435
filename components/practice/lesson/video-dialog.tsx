import type { ReactNode } from "react";
import { Dialog } from "@/components/ui/dialog";

const VIDEO_FILE = /\.(mp4|m4v|mov|webm|ogv)([?#]|$)/i;
const SCREEN = "aspect-video w-full rounded-xl bg-ink";

interface VideoDialogProps {
  /** A video file, or a page that can be embedded. */
  url: string;
  onClose: () => void;
}

export default function VideoDialog({ url, onClose }: VideoDialogProps): ReactNode {
  return (
    <Dialog open size="xl" title="Demo Video" onClose={onClose} className="lg:w-[55vw]!">
      {VIDEO_FILE.test(url) ? (
        <video src={url} controls playsInline className={SCREEN} />
      ) : (
        <iframe
          src={url}
          title="Demo Video"
          sandbox="allow-scripts allow-same-origin allow-presentation"
          allowFullScreen
          className={SCREEN}
        />
      )}
    </Dialog>
  );
}
