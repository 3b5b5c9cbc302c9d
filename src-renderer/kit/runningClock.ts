import { useEffect, useState } from 'react';
import { create } from 'zustand';

export const URGENT_SECONDS = 10;

export interface RunningClock {
  readonly millisecondsLeft: number;
  /** The `performance.now()` at which that much was left. */
  readonly runningSince: number;
  readonly label: string;
}

/** The countdown that is running on the screen, for the dialogs that cover it. */
export const useRunningClock = create<{ clock: RunningClock | null }>(() => ({ clock: null }));

export const clockFace = (seconds: number) =>
  `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`;

const wholeSeconds = (milliseconds: number) => Math.max(0, Math.ceil(milliseconds / 1000));

/** Wakes only when the number changes, and never while stopped. */
export function useSecondsLeft(millisecondsLeft: number, runningSince: number | null): number {
  const [now, setNow] = useState(0);
  useEffect(() => {
    if (runningSince === null) return undefined;
    let timer: ReturnType<typeof setTimeout> | undefined;
    const tick = () => {
      const time = performance.now();
      const left = runningSince + millisecondsLeft - time;
      setNow(time);
      if (left > 0) timer = setTimeout(tick, Math.ceil(left % 1000) + 1);
    };
    tick();
    return () => clearTimeout(timer);
  }, [millisecondsLeft, runningSince]);
  return wholeSeconds(millisecondsLeft - (runningSince === null ? 0 : Math.max(0, now - runningSince)));
}
