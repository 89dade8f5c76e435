import { useState, useTransition } from "react";
import { messageOf } from "./call";

interface Action {
  /** Stays true through any navigation or refresh that `then` starts. */
  pending: boolean;
  error: string | null;
  run<T>(work: () => Promise<T>, then?: (result: T) => void): void;
}

/** A button's call, with its wait and its error. */
export function useAction(): Action {
  const [pending, startTransition] = useTransition();
  const [error, setError] = useState<string | null>(null);
  return {
    pending,
    error,
    run(work, then) {
      setError(null);
      startTransition(async () => {
        try {
          const result = await work();
          startTransition(() => then?.(result));
        } catch (thrown) {
          setError(messageOf(thrown));
        }
      });
    },
  };
}
