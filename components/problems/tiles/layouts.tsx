import clsx from "clsx";
import { ArrowDown, ArrowRight, ArrowUp, GripVertical } from "lucide-react";
import type { ReactNode } from "react";
import { IconButton } from "@/components/ui/button";
import type { PlacePrompt } from "@/lib/domain/problems/prompt";
import { Face } from "../face";
import { faceName, faceSpeech, targetSpeech } from "../narration";
import { SentencePanel } from "../parts/sentence-panel";
import { ReadAloud } from "../speak-button";
import { Bank } from "./bank";
import { DROP_LOOK, EmptySlot, Slot } from "./slot";
import { Tile } from "./tile";
import type { Board } from "./use-board";

interface PlaceProps {
  board: Board;
  part: PlacePrompt;
}

const LONGEST_LONE_WORD = 12;
const GROUP_COLUMNS = ["", "", "grid-cols-2", "@lg:grid-cols-3", "grid-cols-2 @2xl:grid-cols-4"];

export function Gaps({ board, part }: PlaceProps): ReactNode {
  const small = part.type === "text_drag_drop_small";
  const loneWord = small && part.pieces.join("").length <= LONGEST_LONE_WORD;
  const gap = (slot: number): ReactNode => (
    <Slot
      board={board}
      slot={slot}
      className="mx-0.5 my-1 align-middle"
      emptyClass={small ? "h-[1.5em] w-[1.6em]" : "w-24"}
    />
  );
  return (
    <div className={clsx("space-y-5", loneWord ? "text-[1.7em]" : "text-[1.1em]")}>
      <SentencePanel
        part={part}
        gap={gap}
        className={clsx(small && "font-reader", loneWord && "text-center")}
      />
      <Bank board={board} keepsHoles />
    </div>
  );
}

export function Groups({ board, part }: PlaceProps): ReactNode {
  return (
    <>
      <div className={clsx("grid gap-2.5", GROUP_COLUMNS[part.targets.length])}>
        {part.targets.map((target, slot) => (
          <div
            key={slot}
            role="group"
            aria-label={faceName(target)}
            data-slot={slot}
            className={clsx(
              "relative row-span-2 grid min-w-0 grid-cols-1 grid-rows-subgrid gap-0 bg-sunken p-2",
              DROP_LOOK,
            )}
          >
            <div className="flex flex-wrap items-center justify-center gap-x-2 pb-2 text-center font-semibold">
              <Face face={target} />
              <ReadAloud
                speech={targetSpeech(part, target)}
                label={`Read box ${slot + 1} aloud`}
                className="z-1"
              />
            </div>
            <div className="flex flex-wrap content-start justify-center gap-1.5 @lg:min-h-28">
              {board.placement.map(
                (place, tile) =>
                  place === slot && <Tile key={tile} board={board} tile={tile} className="z-1" />,
              )}
              {/* Its ::before covers the box, so that a tap anywhere in the box counts. */}
              {!board.locked && (
                <EmptySlot
                  board={board}
                  slot={slot}
                  className={clsx(
                    "flex-1 before:absolute before:inset-0",
                    !board.placement.includes(slot) && "h-16 @lg:h-28",
                  )}
                />
              )}
            </div>
          </div>
        ))}
      </div>
      <Bank board={board} />
    </>
  );
}

export function Pairs({ board, part }: PlaceProps): ReactNode {
  return (
    <>
      <ul className="space-y-1.5">
        {part.targets.map((target, slot) => (
          <li key={slot} className="grid grid-cols-[1fr_auto_1fr] items-center gap-1 @lg:gap-2">
            <span className="flex min-h-11 min-w-0 items-center gap-2 self-stretch rounded-xl bg-sunken px-3 py-1 leading-tight @max-md:flex-wrap">
              <ReadAloud speech={targetSpeech(part, target)} label={`Read row ${slot + 1} aloud`} />
              <Face face={target} pictureClass="size-14" />
            </span>
            <ArrowRight className="size-4 text-line-strong @lg:size-5" />
            <Slot
              board={board}
              slot={slot}
              className="min-w-0 self-stretch"
              emptyClass="flex-1"
              tileClass="flex-1"
            />
          </li>
        ))}
      </ul>
      <Bank board={board} />
    </>
  );
}

/** Words that build a sentence, or letters that build a word. */
export function Row({ board }: { board: Board }): ReactNode {
  const letters = board.part.type === "vocabulary_unscrambling";
  return (
    <div className="space-y-5 pt-1 text-[1.1em]">
      <Bank board={board} keepsHoles />
      <div
        role="group"
        aria-label="Your answer"
        className={clsx(
          "flex flex-wrap justify-center rounded-2xl bg-sunken px-2 py-3 sm:gap-2 sm:p-4",
          letters ? "gap-1" : "gap-2",
        )}
      >
        {board.placement.map((_, slot) => (
          <Slot
            key={slot}
            board={board}
            slot={slot}
            // On a phone the letters narrow, so that the word stays on one line.
            className={clsx(letters && "max-sm:max-w-11 max-sm:min-w-7 max-sm:flex-1")}
            emptyClass={letters ? "h-13 w-full min-w-0! sm:h-15 sm:w-13" : "w-20"}
          />
        ))}
      </div>
    </div>
  );
}

export function OrderedLines({ board }: { board: Board }): ReactNode {
  const { part, placement, locked } = board;
  return (
    <ol className="space-y-2">
      {placement.map((_, slot) => {
        const tile = placement.indexOf(slot);
        const face = part.tiles[tile] ?? { text: "" };
        const step = (by: number, way: string, icon: ReactNode): ReactNode => (
          <IconButton
            label={`Move ${way}: ${faceName(face)}`}
            data-step={`${way}-${slot}`}
            onClick={() => board.move(tile, slot + by, `[data-step="${way}-${slot + by}"]:enabled`)}
            disabled={placement[slot + by] === undefined}
            className="disabled:invisible @max-md:hidden"
          >
            {icon}
          </IconButton>
        );
        return (
          <li key={slot} data-slot={slot} className={clsx("flex items-center gap-1", DROP_LOOK)}>
            <span className="mr-1 grid size-8 shrink-0 place-items-center rounded-full bg-accent-100 font-sans text-base font-semibold text-accent-800">
              {slot + 1}
            </span>
            <Tile board={board} tile={tile} className="min-w-0 flex-1">
              {!locked && <GripVertical className="-ml-1.5 size-5 shrink-0 text-line-strong" />}
            </Tile>
            <ReadAloud
              speech={faceSpeech(face, part.speakable)}
              label={`Read line ${slot + 1} aloud`}
              className="ml-1"
            />
            {!locked && step(-1, "up", <ArrowUp />)}
            {!locked && step(1, "down", <ArrowDown />)}
          </li>
        );
      })}
    </ol>
  );
}
