import { lazy, type ReactNode, Suspense, useState } from "react";
import type { CallReply } from "@/lib/client/call";

const ExpiryDialog = lazy(() => import("./expiry-dialog"));

export type Arrival = Omit<CallReply<"/userauth:loginWithPictures">, "is_success">;

interface Arriving {
  arrive: (arrival: Arrival) => void;
  /** Signed in, and not yet on the next page. */
  arrived: boolean;
  reminder: ReactNode;
}

/** Leads from a sign-in to the landing page, by way of the expiry reminder when one is due. */
export function useArrival(made: Arrival | null = null): Arriving {
  const [arrival, setArrival] = useState(made);
  const [leaving, setLeaving] = useState(false);

  // A full page load, because the header and every cached page were made for a visitor.
  function enter(href: string): void {
    setLeaving(true);
    window.location.replace(href);
  }

  return {
    arrive(next) {
      setArrival(next);
      if (!next.expiry_reminder) enter(next.landing_page);
    },
    arrived: arrival !== null,
    reminder: arrival?.expiry_reminder && (
      <Suspense>
        <ExpiryDialog
          lastDay={arrival.expiry_reminder}
          schoolGrade={arrival.current_school_grade}
          leaving={leaving}
          onClose={() => enter(arrival.landing_page)}
        />
      </Suspense>
    ),
  };
}
