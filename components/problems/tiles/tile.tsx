import clsx from "clsx";
import type { ReactNode } from "react";
import { useIsSpeaking } from "@/lib/client/speech";
import type { ShownFace } from "@/lib/domain/problems/prompt";
import { Face } from "../face";
import { CORNER_BADGE, MarkBadge, markLook, markOf, SPEAKING_LOOK } from "../marks";
import { faceName, faceSpeech } from "../narration";
import type { TilesPrompt } from "./placement";
import type { Board } from "./use-board";

const LONGEST_CAPTION = 14;

/** The size and layout that a tile shares with the hole it leaves and with its dragged copy. */
export function tileShape(part: TilesPrompt, face: ShownFace): string {
  const base = "inline-flex max-w-full items-center rounded-xl border-2 border-b-4 leading-tight";
  if (part.type === "vocabulary_unscrambling") {
    return `${base} h-13 w-11 justify-center font-reader text-2xl sm:h-15 sm:w-13 sm:text-3xl`;
  }
  const captioned = face.picture && face.text.length <= LONGEST_CAPTION;
  if (part.type === "multi_media_drag_drop" && captioned) {
    return `${base} flex-col justify-center px-2 py-1 text-[0.85em]`;
  }
  return clsx(
    base,
    "min-h-11 min-w-11 gap-2 py-1 text-left whitespace-normal",
    part.type !== "ordering" && "justify-center",
    part.type === "text_drag_drop_small" ? "px-2 font-reader" : "px-3",
  );
}

export function TileFace({ part, face }: { part: TilesPrompt; face: ShownFace }): ReactNode {
  const large = part.type === "multi_media_drag_drop";
  return <Face face={face} pictureClass={large ? "size-14 sm:size-18" : "size-14"} />;
}

interface TileProps {
  board: Board;
  tile: number;
  className?: string;
  children?: ReactNode;
}

export function Tile({ board, tile, className, children }: TileProps): ReactNode {
  const { part, locked } = board;
  const face = part.tiles[tile] ?? { text: "" };
  const slot = board.placement[tile] ?? null;
  const held = board.held === tile;
  const mark = markOf(board.feedback, tile, slot !== null);
  const speaking = useIsSpeaking(faceSpeech(face, part.speakable));
  const name = [faceName(face), slot !== null && `in ${board.slotName(slot)}`];
  if (mark) name.push(mark === "right" ? "correct" : "incorrect");
  return (
    <button
      type="button"
      data-tile={tile}
      aria-label={name.filter(Boolean).join(", ")}
      aria-pressed={held}
      disabled={locked}
      onClick={() => board.tapTile(tile)}
      className={clsx(
        "relative transition select-none data-dragging:opacity-30",
        tileShape(part, face),
        markLook(held ? null : mark, held),
        held && "-translate-y-1 shadow-float",
        // A finger on a full-width line must still be able to scroll the page.
        !locked && (part.type === "ordering" ? "cursor-grab!" : "cursor-grab! touch-none!"),
        !locked && !held && !mark && "hover:border-accent-300",
        speaking && SPEAKING_LOOK,
        className,
      )}
    >
      {children}
      <TileFace part={part} face={face} />
      <MarkBadge mark={mark} className={CORNER_BADGE} />
    </button>
  );
}
