import clsx from "clsx";
import type { ReactNode } from "react";
import { Tile } from "./tile";
import type { Board } from "./use-board";

export const DROP_LOOK = "rounded-xl data-over:ring-4 data-over:ring-accent-300";

interface SlotProps {
  board: Board;
  slot: number;
  className?: string;
  /** The size while it is empty. */
  emptyClass?: string;
  tileClass?: string;
}

/** A place for one tile. */
export function Slot({ board, slot, className, emptyClass, tileClass }: SlotProps): ReactNode {
  const tile = board.placement.indexOf(slot);
  return (
    <span data-slot={slot} className={clsx("inline-flex max-w-full", DROP_LOOK, className)}>
      {tile === -1 ? (
        <EmptySlot board={board} slot={slot} className={emptyClass} />
      ) : (
        <Tile board={board} tile={tile} className={tileClass} />
      )}
    </span>
  );
}

export function EmptySlot({ board, slot, className }: SlotProps): ReactNode {
  const waiting = board.held !== null;
  return (
    <button
      type="button"
      data-empty-slot={slot}
      aria-label={`Put in ${board.slotName(slot)}`}
      disabled={board.locked}
      onClick={() => board.tapSlot(slot)}
      className={clsx(
        "min-h-11 min-w-11 rounded-xl border-2 border-dashed transition-colors",
        waiting
          ? "border-accent-600 bg-accent-50 hover:bg-accent-100"
          : "border-line-strong bg-surface/60",
        className,
      )}
    />
  );
}
