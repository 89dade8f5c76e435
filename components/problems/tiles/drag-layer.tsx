import { Accessibility, PointerActivationConstraints, PointerSensor } from "@dnd-kit/dom";
import { DragDropProvider, DragOverlay, useDraggable, useDroppable } from "@dnd-kit/react";
import clsx from "clsx";
import { type ReactNode, type RefObject, useEffect, useState } from "react";
import { markLook } from "../marks";
import { TileFace, tileShape } from "./tile";
import type { Board } from "./use-board";

const { Delay, Distance } = PointerActivationConstraints;
const BANK = "bank";

// A press that does not travel stays a tap. Where a finger may scroll, it holds first to drag.
const SENSORS = [
  PointerSensor.configure({
    activationConstraints: (event, { element }) =>
      event.pointerType === "touch" && element && getComputedStyle(element).touchAction !== "none"
        ? [new Delay({ value: 250, tolerance: 8 })]
        : [new Distance({ value: 8 })],
  }),
];

function partsOf(board: HTMLElement | null): HTMLElement[] {
  return [...(board?.querySelectorAll<HTMLElement>("[data-tile], [data-slot], [data-bank]") ?? [])];
}

interface DragLayerProps {
  board: Board;
  root: RefObject<HTMLElement | null>;
}

/** Adds dragging to tiles that are already on the page, so it can load after they work by tap. */
export default function DragLayer({ board, root }: DragLayerProps): ReactNode {
  const { part } = board;
  const [elements, setElements] = useState<HTMLElement[]>([]);
  const arrangement = board.placement.join();
  // A tile that has moved is a new element.
  useEffect(() => {
    const frame = requestAnimationFrame(() => setElements(partsOf(root.current)));
    return () => cancelAnimationFrame(frame);
  }, [root, arrangement]);

  return (
    <DragDropProvider
      sensors={SENSORS}
      // The buttons have their own keyboard moves and announcements.
      plugins={(plugins) => plugins.filter((plugin) => plugin !== Accessibility)}
      onDragEnd={({ canceled, operation: { source, target } }) => {
        if (canceled || !source || !target) return;
        board.move(Number(source.id), target.id === BANK ? null : Number(target.id));
      }}
    >
      {elements.map((element) => {
        const { tile, slot = BANK } = element.dataset;
        return tile === undefined ? (
          <Target key={`slot ${slot}`} id={slot} element={element} />
        ) : (
          <Source key={`tile ${tile}`} id={tile} element={element} />
        );
      })}
      <DragOverlay dropAnimation={null}>
        {({ id }) => {
          const face = part.tiles[Number(id)] ?? { text: "" };
          const look = clsx(
            tileShape(part, face),
            markLook(null, true),
            "flex! size-full shadow-float",
          );
          return (
            <span className={look}>
              <TileFace part={part} face={face} />
            </span>
          );
        }}
      </DragOverlay>
    </DragDropProvider>
  );
}

interface Binding {
  id: string;
  element: HTMLElement;
}

function Source({ id, element }: Binding): null {
  useFlag(element, "data-dragging", useDraggable({ id, element }).isDragSource);
  useFlag(element, "data-draggable", true);
  return null;
}

function Target({ id, element }: Binding): null {
  useFlag(element, "data-over", useDroppable({ id, element }).isDropTarget);
  return null;
}

function useFlag(element: HTMLElement, name: string, on: boolean): void {
  useEffect(() => {
    element.toggleAttribute(name, on);
    return () => element.removeAttribute(name);
  }, [element, name, on]);
}
