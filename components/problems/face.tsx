import clsx from "clsx";
import type { ReactNode } from "react";
import type { ShownFace, ShownPicture } from "@/lib/domain/problems/prompt";
import { Markdown } from "./markdown";

interface PictureProps {
  picture: ShownPicture;
  decorative?: boolean;
  className?: string;
}

export function Picture({ picture, decorative, className }: PictureProps): ReactNode {
  return (
    <img
      src={picture.url}
      alt={decorative ? "" : picture.label}
      draggable={false}
      className={clsx("max-w-full shrink-0 object-contain", className)}
    />
  );
}

interface FaceProps {
  face: ShownFace;
  pictureClass?: string;
}

/** What is on an option, tile or box. Its parent lays the picture and the caption out. */
export function Face({ face, pictureClass = "size-12" }: FaceProps): ReactNode {
  const { picture, text } = face;
  return (
    <>
      {picture && <Picture picture={picture} decorative={text !== ""} className={pictureClass} />}
      {text && <Markdown inline text={text} className="min-w-0" />}
    </>
  );
}
