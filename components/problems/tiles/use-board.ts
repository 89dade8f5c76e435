import { type RefObject, useEffect, useRef, useState } from "react";
import { speak } from "@/lib/client/speech";
import type { PartFeedback } from "@/lib/domain/problems/prompt";
import { useReader } from "../grade-context";
import { faceName, faceSpeech } from "../narration";
import type { PartProps } from "../parts/part-props";
import {
  moved,
  type Placement,
  placementOf,
  responseOf,
  slotsHoldMany,
  type TilesPrompt,
} from "./placement";

export interface Board {
  part: TilesPrompt;
  placement: Placement;
  feedback?: PartFeedback;
  locked: boolean;
  /** The tile that has been picked up. */
  held: number | null;
  announcement: string;
  slotName(slot: number): string;
  tapTile(tile: number): void;
  tapSlot(slot: number | null): void;
  /** `focus` selects what should take the keyboard focus afterwards. */
  move(tile: number, slot: number | null, focus?: string): void;
  letGo(): void;
}

const tileSelector = (tile: number): string => `[data-tile="${tile}"]`;

/** The moves that every tile problem shares: tap a tile, then tap where it goes. */
export function useBoard(
  { part, response, onChange, feedback, locked }: PartProps<TilesPrompt>,
  root: RefObject<HTMLElement | null>,
): Board {
  const { preReader } = useReader();
  const [picked, setHeld] = useState<number | null>(null);
  const [announcement, announce] = useState("");
  const nextFocus = useRef<string[]>([]);
  const placement = placementOf(part, response);
  const held = locked ? null : picked;

  // A tile that moves is a new element, so the focus would otherwise be lost with the old one.
  useEffect(() => {
    const targets = nextFocus.current.splice(0).map((each) => root.current?.querySelector(each));
    const target = targets.find((each) => each instanceof HTMLElement);
    target?.focus({ preventScroll: true });
    if (target?.matches(":focus-visible")) target.scrollIntoView({ block: "nearest" });
  });

  const tileName = (tile: number): string => faceName(part.tiles[tile] ?? { text: "" });

  function slotName(slot: number): string {
    if (part.interaction === "order") return `place ${slot + 1}`;
    return faceName(part.targets[slot] ?? { text: "" }) || `gap ${slot + 1}`;
  }

  function move(tile: number, slot: number | null, focus?: string): void {
    const next = moved(part, placement, tile, slot);
    const changed = [...next.keys()].filter(
      (each) => each !== tile && next[each] !== placement[each],
    );
    const moves = [tile, ...changed].map((each) => {
      const place = next[each] ?? null;
      return `${tileName(each)} ${place === null ? "put back" : `moved to ${slotName(place)}`}.`;
    });
    nextFocus.current = focus ? [focus] : [];
    if (slot !== null) nextFocus.current.push("[data-bank] [data-tile]");
    nextFocus.current.push(tileSelector(tile));
    setHeld(null);
    announce(moves.join(" "));
    onChange(responseOf(part, next));
  }

  function letGo(): void {
    if (held === null) return;
    nextFocus.current = [tileSelector(held)];
    setHeld(null);
    announce(`${tileName(held)} put down.`);
  }

  /** Where a tile from the bank goes without a second tap, when there is no doubt about it. */
  function obviousSlot(): number | undefined {
    if (part.interaction === "place") return part.targets.length === 1 ? 0 : undefined;
    return [...placement.keys()].find((slot) => !placement.includes(slot));
  }

  function tapTile(tile: number): void {
    const slot = placement[tile] ?? null;
    const face = part.tiles[tile];
    if (preReader && face) void speak(faceSpeech(face, part.speakable));
    if (held === tile) {
      return slot === null || part.type === "ordering" ? letGo() : move(tile, null);
    }
    const obvious = slot === null ? obviousSlot() : undefined;
    if (obvious !== undefined) return move(tile, obvious);
    const sameBox = held !== null && slotsHoldMany(part) && placement[held] === slot;
    if (held !== null && slot !== null && !sameBox) return move(held, slot);
    if (slot === null) nextFocus.current = ["[data-empty-slot]"];
    setHeld(tile);
    announce(`${tileName(tile)} picked up. Choose where it goes.`);
  }

  function tapSlot(slot: number | null): void {
    if (held === null) announce("Choose a tile first.");
    else move(held, slot);
  }

  return {
    ...{ part, placement, feedback, locked, held, announcement },
    ...{ slotName, tapTile, tapSlot, move, letGo },
  };
}
