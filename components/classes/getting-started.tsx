import type { ReactNode } from "react";
import { Button } from "@/components/ui/button";
import { Mascot } from "@/components/ui/mascot";
import type { ClassLearner } from "@/lib/domain/classes/views";
import { whom } from "./actions/action-props";
import type { ActionName } from "./actions/actions";

interface GettingStartedProps {
  learners: ClassLearner[];
  act: (name: ActionName, learners: ClassLearner[]) => void;
}

/** The one thing that stands between the class and its work, if anything does. */
export function GettingStarted({ learners, act }: GettingStartedProps): ReactNode {
  const cardless = learners.filter(({ hasPassword }) => !hasPassword);
  const unplaced = learners.filter(({ placed }) => !placed);
  const needsCards = cardless.length > 0;
  if (!needsCards && unplaced.length === 0) return null;
  return (
    <section className="flex flex-wrap items-center gap-4 rounded-card border border-primary-200 bg-primary-50 px-5 py-4 print:hidden">
      <Mascot className="size-16 max-sm:hidden" />
      <div className="min-w-0 flex-1 basis-64">
        <h2 className="text-lg">
          {needsCards ? "Next: hand out sign-in cards" : `Not placed yet: ${whom(unplaced)}`}
        </h2>
        <p className="text-neutral-700">
          {needsCards
            ? `${whom(cardless)} cannot log in with a password until you print their card.`
            : "When they log in, they are offered the placement test. Or choose where they start."}
        </p>
      </div>
      {needsCards ? (
        <Button onClick={() => act("cards", cardless)}>Print their cards</Button>
      ) : (
        <Button variant="secondary" onClick={() => act("place", unplaced)}>
          Place them now
        </Button>
      )}
    </section>
  );
}
