import { Compass } from "lucide-react";
import type { ReactNode } from "react";
import { ButtonLink } from "@/components/ui/button";
import { Card } from "@/components/ui/card";
import { Growth } from "@/components/ui/growth";
import { Mascot } from "@/components/ui/mascot";
import type { Actor } from "@/lib/domain/access/actor";
import { gradeName, isPreReaderGrade } from "@/lib/domain/course/grades";
import { ListenButton } from "./listen-button";
import { StartAtGradeButton } from "./start-at-grade-button";

interface OfferProps {
  art: ReactNode;
  title: string;
  text: string;
  children: ReactNode;
}

function Offer({ art, title, text, children }: OfferProps): ReactNode {
  return (
    <Card className="flex flex-1 flex-col items-center gap-2">
      {art}
      <h2 className="text-xl">{title}</h2>
      <p className="mb-3 flex-1 text-pretty text-muted">{text}</p>
      {children}
    </Card>
  );
}

/** The two ways in for a learner who is not placed. The green button is the one that suits their age. */
export function Welcome({ actor, grade }: { actor: Actor; grade: number }): ReactNode {
  const skipsTest = isPreReaderGrade(grade) || !actor.toggles.accountSetup;
  const look = (isMain: boolean) =>
    ({ variant: isMain ? "primary" : "secondary", size: "lg", className: "w-full" }) as const;
  const speech =
    skipsTest && actor.toggles.accountSetup
      ? "Welcome! Press the green button to begin. If your teacher said to take the test, press the white button."
      : "Welcome! Press the green button to begin.";
  const offers = [
    actor.toggles.accountSetup && (
      <Offer
        key="test"
        art={<Compass className="size-20 rounded-full bg-la-50 p-4 text-la-600" />}
        title="Find my level"
        text="A short test shows what you already know, so your lessons are never too easy or too hard."
      >
        <ButtonLink href="/accountSetup" {...look(!skipsTest)}>
          <Compass /> Take the placement test
        </ButtonLink>
      </Offer>
    ),
    <Offer
      key="grade"
      art={<Growth stage={2} className="size-20 rounded-full bg-primary-50 p-2" />}
      title="Jump right in"
      text="Begin with the first lessons of your grade. Your teacher can change this later."
    >
      <StartAtGradeButton label={`Start at ${gradeName(grade)}`} {...look(skipsTest)} />
    </Offer>,
  ];
  return (
    <div className="mx-auto flex w-full max-w-3xl flex-col items-center text-center">
      <Mascot mood="cheer" className="size-28" />
      <h1 className="mt-3 max-w-full text-3xl">Welcome, {actor.firstName}!</h1>
      <p className="mt-2 mb-6 flex items-center gap-3 text-lg text-muted">
        How would you like to begin?
        <ListenButton grade={grade} speech={speech} />
      </p>
      <div className="flex w-full gap-4 max-sm:flex-col">
        {skipsTest ? offers.reverse() : offers}
      </div>
    </div>
  );
}
