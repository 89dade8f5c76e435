"use client";

import type { ReactNode } from "react";
import { Grove } from "@/components/ui/grove";
import { type Arrival, useArrival } from "./use-arrival";

/** The expiry reminder for someone who signed in elsewhere, and so has no form to show it over. */
export function ArrivalReminder({ arrival }: { arrival: Arrival }): ReactNode {
  const { reminder } = useArrival(arrival);
  return (
    <>
      <h1 className="sr-only">You are logged in</h1>
      <Grove className="fixed inset-x-0 bottom-0 -z-10 h-[max(25vw,11rem)] w-full" />
      {reminder}
    </>
  );
}
