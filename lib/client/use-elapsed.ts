import { useEffect, useState } from "react";

const REFRESH_MS = 200;

/** Counts on from the server's figure, by a clock that a wrong date on the device cannot move. */
export function useElapsed(fromSeconds: number, running: boolean): number {
  const [count, setCount] = useState({ from: fromSeconds, seconds: 0 });
  useEffect(() => {
    if (!running) return;
    let last = performance.now();
    const timer = setInterval(() => {
      const passed = (performance.now() - last) / 1000;
      last += passed * 1000;
      setCount(({ from, seconds }) => ({
        from: fromSeconds,
        seconds: (from === fromSeconds ? seconds : 0) + passed,
      }));
    }, REFRESH_MS);
    return () => clearInterval(timer);
  }, [fromSeconds, running]);
  return fromSeconds + (count.from === fromSeconds ? count.seconds : 0);
}
