import type { OrderPrompt, PartResponse, PlacePrompt } from "@/lib/domain/problems/prompt";

export type TilesPrompt = OrderPrompt | PlacePrompt;

/** For each tile, its slot, or null while it waits in the bank. */
export type Placement = (number | null)[];

export function placementOf(part: TilesPrompt, response: PartResponse): Placement {
  return part.tiles.map((_, tile) => {
    if (part.interaction === "place") {
      const slot = response[tile];
      return typeof slot === "number" ? slot : null;
    }
    const slot = response.indexOf(tile);
    if (slot !== -1) return slot;
    // Lines to put in order have no bank: they start in the list, shuffled.
    return part.type === "ordering" ? tile : null;
  });
}

export function responseOf(part: TilesPrompt, placement: Placement): PartResponse {
  if (part.interaction === "place") return placement;
  return placement.map((_, slot) => (placement.includes(slot) ? placement.indexOf(slot) : null));
}

export function slotsHoldMany(part: TilesPrompt): boolean {
  return part.interaction === "place" && part.layout === "groups";
}

/** A tile that is already in the slot goes to where the moved one came from. */
export function moved(
  part: TilesPrompt,
  placement: Placement,
  tile: number,
  slot: number | null,
): Placement {
  const swaps = slot !== null && !slotsHoldMany(part);
  return placement.map((place, each) => {
    if (each === tile) return slot;
    return swaps && place === slot ? (placement[tile] ?? null) : place;
  });
}
