import dynamic from "next/dynamic";
import { type KeyboardEvent, type ReactNode, useRef } from "react";
import { Gaps, Groups, OrderedLines, Pairs, Row } from "../tiles/layouts";
import type { TilesPrompt } from "../tiles/placement";
import { useBoard } from "../tiles/use-board";
import type { PartProps } from "./part-props";

// Tapping does everything that dragging does, so a failed download costs nothing.
const DragLayer = dynamic(() => import("../tiles/drag-layer").catch(() => () => null), {
  ssr: false,
});

const PLACE_LAYOUTS = { gaps: Gaps, groups: Groups, pairs: Pairs };

export function TilesPart(props: PartProps<TilesPrompt>): ReactNode {
  const { part, locked } = props;
  const root = useRef<HTMLDivElement>(null);
  const board = useBoard(props, root);
  const PlaceLayout = PLACE_LAYOUTS[part.interaction === "place" ? part.layout : "gaps"];

  function handleKey({ key, ctrlKey, metaKey, altKey }: KeyboardEvent): void {
    if (key === "Escape") board.letGo();
    if (locked || ctrlKey || metaKey || altKey || part.type !== "vocabulary_unscrambling") return;
    // Letters can simply be typed.
    const { placement } = board;
    const last = placement.indexOf(Math.max(...placement.map((slot) => slot ?? -1)));
    const letter = part.tiles.findIndex(
      ({ text }, tile) => placement[tile] === null && text.toLowerCase() === key.toLowerCase(),
    );
    if (key === "Backspace" && last !== -1) board.move(last, null);
    else if (letter !== -1 && key !== " ") board.tapTile(letter);
  }

  return (
    <div ref={root} onKeyDown={handleKey} className="flex flex-col gap-4">
      {part.interaction === "place" ? (
        <PlaceLayout board={board} part={part} />
      ) : part.type === "ordering" ? (
        <OrderedLines board={board} />
      ) : (
        <Row board={board} />
      )}
      <p aria-live="polite" data-announcement className="sr-only">
        {board.announcement}
      </p>
      <div className="contents">{!locked && <DragLayer board={board} root={root} />}</div>
    </div>
  );
}
