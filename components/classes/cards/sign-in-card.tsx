import type { ReactNode } from "react";
import { LogoMark } from "@/components/ui/logo";
import { type NamedPicture, type PictureCard, showClassCode } from "@/lib/domain/classes/pictures";
import type { SignInCard } from "@/lib/domain/classes/views";

export function Picture({
  picture,
  className,
}: {
  picture: NamedPicture;
  className: string;
}): ReactNode {
  return <img src={picture.url} alt={picture.label} draggable={false} className={className} />;
}

export function PictureRow({ pictures }: Pick<PictureCard, "pictures">): ReactNode {
  return (
    <ol className="flex gap-2">
      {pictures.map((picture, index) => (
        <li key={picture.label} className="flex items-start gap-1 rounded-xl border p-1.5">
          <span className="text-sm font-semibold text-muted">{index + 1}</span>
          <Picture picture={picture} className="size-11 print:size-14" />
        </li>
      ))}
    </ol>
  );
}

export function SignInCardView({ card }: { card: SignInCard }): ReactNode {
  const { name, username, password, picture } = card;
  const lines = [
    ["Go to", window.location.host],
    picture && ["Class code", showClassCode(picture.classCode)],
    password && ["Username", username],
    password && ["Password", password],
  ].filter((line) => Array.isArray(line));
  return (
    <li className="grid min-w-0 break-inside-avoid content-start gap-3 rounded-2xl border-2 border-dashed border-neutral-300 p-4 print:p-5">
      <div className="flex items-center gap-3">
        {picture && <Picture picture={picture.animal} className="size-12" />}
        <h3 className="min-w-0 flex-1 text-lg wrap-anywhere print:text-2xl">{name}</h3>
        <LogoMark className="size-8 shrink-0" />
      </div>
      {picture && <PictureRow pictures={picture.pictures} />}
      <dl className="grid grid-cols-[auto_1fr] items-baseline gap-x-3 gap-y-1">
        {lines.map(([term, value]) => (
          <div key={term} className="contents">
            <dt className="text-sm text-muted print:text-base">{term}</dt>
            <dd className="font-reader text-lg font-bold wrap-anywhere print:text-2xl">{value}</dd>
          </div>
        ))}
      </dl>
    </li>
  );
}
