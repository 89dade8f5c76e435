import { useSyncExternalStore } from "react";

const neverChanges = () => () => undefined;

/** False on the server, and in the browser until the page's script has taken over. */
export function useHydrated(): boolean {
  return useSyncExternalStore(
    neverChanges,
    () => true,
    () => false,
  );
}
