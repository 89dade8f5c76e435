import type { ReactNode } from "react";

const VIDEO_FILE = /\.(mp4|m4v|mov|webm|ogv)([?#]|$)/i;
const SCREEN = "aspect-video w-full rounded-xl bg-ink";

/** Plays a video file, or embeds a page. */
export function Video({ url, title }: { url: string; title: string }): ReactNode {
  if (VIDEO_FILE.test(url)) {
    return <video src={url} aria-label={title} controls playsInline className={SCREEN} />;
  }
  return (
    <iframe
      src={url}
      title={title}
      sandbox="allow-scripts allow-same-origin allow-presentation"
      allowFullScreen
      className={SCREEN}
    />
  );
}
