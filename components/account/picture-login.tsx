"use client";

import clsx from "clsx";
import { ArrowLeft, Undo2 } from "lucide-react";
import { useState, type ReactNode } from "react";
import { Picture } from "@/components/classes/cards/sign-in-card";
import { SpeakButton } from "@/components/problems/speak-button";
import { useNarration } from "@/components/problems/use-narration";
import { IconButton } from "@/components/ui/button";
import { EmptyState } from "@/components/ui/empty-state";
import { Notice } from "@/components/ui/notice";
import { PageLink } from "@/components/ui/page-link";
import { SpinnerIcon } from "@/components/ui/spinner";
import { call, CallError } from "@/lib/client/call";
import { speak } from "@/lib/client/speech";
import { type ClassDoor, PICTURES_IN_PASSWORD } from "@/lib/domain/classes/pictures";
import { useArrival } from "./use-arrival";

type Child = ClassDoor["children"][number];

const TILE =
  "flex w-full flex-col items-center gap-1 rounded-card border-2 border-b-4 border-neutral-300 bg-surface p-3 transition hover:border-primary-500 active:translate-y-px";

export function PictureLogin({ door }: { door: ClassDoor }): ReactNode {
  const [child, setChild] = useState<Child>();
  useNarration(child ? [] : [{ url: door.speech.findName }]);
  if (child) return <PicturePad door={door} child={child} onBack={() => setChild(undefined)} />;
  return (
    <div className="font-reader">
      <div className="mb-5 flex items-center justify-center gap-4">
        <div className="text-center">
          <h1 className="font-reader text-3xl font-bold">Find your name</h1>
          <p className="text-lg text-muted">{door.name}</p>
        </div>
        <SpeakButton large label="Read aloud" speech={{ url: door.speech.findName }} />
      </div>
      {door.children.length === 0 && (
        <EmptyState title="Nobody is here yet">Ask your teacher to add you.</EmptyState>
      )}
      <ul className="flex flex-wrap justify-center gap-3">
        {door.children.map((each) => (
          <li key={each.id} className="flex w-27 sm:w-36">
            <button
              type="button"
              className={TILE}
              onClick={() => {
                setChild(each);
                void speak([{ url: door.speech.tapPictures }]);
              }}
            >
              <Picture picture={each.animal} className="size-16" />
              <span className="font-bold wrap-anywhere sm:text-lg">{each.name}</span>
            </button>
          </li>
        ))}
      </ul>
      <PageLink
        href="/classLogin?code="
        className="mx-auto mt-6 flex min-h-11 w-fit items-center link font-sans"
      >
        Not your class?
      </PageLink>
    </div>
  );
}

function PicturePad(props: { door: ClassDoor; child: Child; onBack: () => void }): ReactNode {
  const { door, child, onBack } = props;
  const [tapped, setTapped] = useState<number[]>([]);
  const [error, setError] = useState<string>();
  const { arrive, reminder } = useArrival();
  const checking = tapped.length === PICTURES_IN_PASSWORD;

  async function tap(index: number): Promise<void> {
    // No picture comes twice in a password, so a double tap counts once.
    if (checking || tapped.includes(index)) return;
    const pictures = [...tapped, index];
    setTapped(pictures);
    setError(undefined);
    if (pictures.length < PICTURES_IN_PASSWORD) return;
    try {
      const attempt = { class_code: door.code, user_id: child.id, pictures };
      arrive(await call("/userauth:loginWithPictures", attempt));
    } catch (thrown) {
      const wrong = thrown instanceof CallError && thrown.status === 400;
      void speak([{ url: wrong ? door.speech.tryAgain : door.speech.askTeacher }]);
      setError((thrown as Error).message);
      setTapped([]);
    }
  }

  return (
    <div className="mx-auto grid w-full max-w-xl grid-cols-1 gap-4 font-reader">
      <div className="flex items-center gap-3">
        <IconButton variant="secondary" label="That is not me" onClick={onBack} autoFocus>
          <ArrowLeft />
        </IconButton>
        <Picture picture={child.animal} className="size-16" />
        <div className="min-w-0 flex-1">
          <h1 className="font-reader text-2xl font-bold wrap-anywhere">{child.name}</h1>
          <p className="text-lg text-muted">Tap your 3 pictures.</p>
        </div>
        <SpeakButton large label="Read aloud" speech={{ url: door.speech.tapPictures }} />
      </div>
      <div className="flex items-center justify-center gap-3">
        <p role="status" className="sr-only">
          {tapped.length} of {PICTURES_IN_PASSWORD} pictures chosen
        </p>
        {Array.from({ length: PICTURES_IN_PASSWORD }, (_, place) => {
          const picture = door.pictures[tapped[place] ?? -1];
          return (
            <span
              key={place}
              aria-hidden
              className={clsx(
                "grid size-18 place-items-center rounded-2xl border-2 bg-surface text-2xl font-bold text-muted",
                picture ? "border-primary-500" : "border-dashed border-line-strong",
                error && "animate-shake",
              )}
            >
              {picture ? <Picture picture={picture} className="size-12 animate-pop" /> : place + 1}
            </span>
          );
        })}
        <IconButton
          variant="secondary"
          label="Undo"
          disabled={tapped.length === 0}
          onClick={() => checking || setTapped(tapped.slice(0, -1))}
        >
          {checking ? <SpinnerIcon /> : <Undo2 />}
        </IconButton>
      </div>
      <ul className="grid grid-cols-4 gap-2 sm:gap-3">
        {door.pictures.map((picture, index) => (
          <li key={picture.label}>
            <button type="button" className={TILE} onClick={() => tap(index)}>
              <Picture picture={picture} className="aspect-square w-full max-w-20" />
            </button>
          </li>
        ))}
      </ul>
      {error && <Notice tone="danger">{error}</Notice>}
      {reminder}
    </div>
  );
}
