import clsx from "clsx";
import { Undo2 } from "lucide-react";
import type { ReactNode } from "react";
import { IconButton } from "@/components/ui/button";
import { choicesSpeech, faceSpeech } from "../narration";
import { ReadAloud } from "../speak-button";
import { DROP_LOOK } from "./slot";
import { Tile, TileFace, tileShape } from "./tile";
import type { Board } from "./use-board";

interface BankProps {
  board: Board;
  /** Leaves a hole where a tile was, so that the others stay under the finger. */
  keepsHoles?: boolean;
  className?: string;
}

/** The tiles that have not been placed. */
export function Bank({ board, keepsHoles, className }: BankProps): ReactNode {
  const { part, placement, held, locked } = board;
  if (locked && !placement.includes(null)) return null;
  // In a row that fills from the left, the last tile is the one to take back.
  const last = placement.indexOf(Math.max(-1, ...placement.filter((slot) => slot !== null)));
  const heldOut = held !== null && placement[held] !== null ? held : -1;
  const returnable = heldOut === -1 && part.interaction === "order" ? last : heldOut;
  const audible = part.tiles.some((face) => faceSpeech(face, part.speakable).length > 0);
  return (
    <div
      role="group"
      aria-label="Tiles"
      data-bank
      className={clsx("flex flex-wrap items-center justify-center gap-2", DROP_LOOK, className)}
    >
      <ReadAloud
        speech={audible ? choicesSpeech(part) : []}
        label="Hear the choices"
        className={clsx(!keepsHoles && !placement.includes(null) && "invisible")}
      />
      {part.tiles.map((face, tile) =>
        placement[tile] === null ? (
          <Tile key={tile} board={board} tile={tile} />
        ) : (
          keepsHoles && (
            <span
              key={tile}
              aria-hidden
              className={clsx(tileShape(part, face), "border-transparent bg-sunken *:invisible")}
            >
              <TileFace part={part} face={face} />
            </span>
          )
        ),
      )}
      <IconButton
        label="Put the tile back"
        variant="soft"
        onClick={() => board.move(returnable, null)}
        className={clsx((locked || returnable === -1) && "invisible")}
      >
        <Undo2 />
      </IconButton>
    </div>
  );
}
