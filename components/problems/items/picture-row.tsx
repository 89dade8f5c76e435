import clsx from "clsx";
import { ZoomIn } from "lucide-react";
import dynamic from "next/dynamic";
import { type ReactNode, useState } from "react";
import type { ShownPicture } from "@/lib/domain/problems/prompt";
import { Picture } from "../face";

const Dialog = dynamic(() => import("@/components/ui/dialog").then((module) => module.Dialog), {
  loading: () => null,
});

interface PictureRowProps {
  pictures: ShownPicture[];
  pictureClass?: string;
  figureClass?: string;
}

/** Pictures side by side. Each one enlarges on a tap. */
export function PictureRow({
  pictures,
  pictureClass = "size-24 sm:size-28",
  figureClass = "h-52 sm:h-56",
}: PictureRowProps): ReactNode {
  const [enlarged, setEnlarged] = useState<ShownPicture | null>(null);
  if (pictures.length === 0) return null;
  return (
    <div className="flex items-center justify-center gap-2">
      {pictures.map((picture, index) => (
        <button
          key={index}
          type="button"
          aria-label={`Enlarge the picture: ${picture.label}`}
          onClick={() => setEnlarged(picture)}
          className="group relative grid min-w-0 cursor-zoom-in! grid-cols-1 rounded-2xl p-1"
        >
          <Picture
            picture={picture}
            decorative
            className={picture.figure ? figureClass : pictureClass}
          />
          <ZoomIn
            className={clsx(
              "absolute right-0 bottom-0 size-7 rounded-full border bg-surface p-1 text-muted",
              !picture.figure &&
                "opacity-0 group-hover:opacity-100 group-focus-visible:opacity-100",
            )}
          />
        </button>
      ))}
      {enlarged && (
        <Dialog open size="lg" title="A closer look" onClose={() => setEnlarged(null)}>
          <Picture picture={enlarged} className="max-h-[68dvh] w-full" />
        </Dialog>
      )}
    </div>
  );
}
