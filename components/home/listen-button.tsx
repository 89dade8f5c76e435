"use client";

import dynamic from "next/dynamic";

/** Loaded apart, so that only early readers download the voice's script. */
export const ListenButton = dynamic(() =>
  import("@/components/problems/speak-button").then((module) => module.SpeakButton),
);
