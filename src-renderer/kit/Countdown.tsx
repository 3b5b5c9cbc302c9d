import { AlarmClock, Timer } from 'lucide-react';
import { useEffect, useState } from 'react';
import { useAnnouncement } from './Announcer.tsx';
import { playSound } from '../sound/playSound.ts';
import styles from './Countdown.module.css';

const URGENT_SECONDS = 10;
const TICKING_SECONDS = [URGENT_SECONDS, 5, 4, 3, 2, 1];

interface Props {
  readonly millisecondsLeft: number;
  /** The `performance.now()` at which that much was left; null while the clock is stopped. */
  readonly runningSince: number | null;
  readonly totalSeconds: number;
  readonly label: string;
  /** Read aloud once, when the last seconds begin. */
  readonly urgentLabel: string;
}

const wholeSeconds = (milliseconds: number) => Math.max(0, Math.ceil(milliseconds / 1000));

/** Wakes only when the number changes, and never while stopped. */
function useSecondsLeft(millisecondsLeft: number, runningSince: number | null): number {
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

/** Draws a clock that main keeps. */
export function Countdown({ millisecondsLeft, runningSince, totalSeconds, label, urgentLabel }: Props) {
  const seconds = useSecondsLeft(millisecondsLeft, runningSince);
  const urgent = seconds <= URGENT_SECONDS;
  const running = runningSince !== null;
  useAnnouncement(urgent && running ? urgentLabel : null);
  useEffect(() => {
    if (running && TICKING_SECONDS.includes(seconds)) playSound('lastSeconds');
  }, [running, seconds]);
  const Icon = urgent ? AlarmClock : Timer;
  return (
    <div className={styles.countdown} data-urgent={urgent} data-running={running}>
      <Icon className={styles.icon} aria-hidden />
      <span className={styles.time} role="timer" aria-label={label}>
        {Math.floor(seconds / 60)}:{String(seconds % 60).padStart(2, '0')}
      </span>
      <span className={styles.track} aria-hidden>
        <span className={styles.left} style={{ width: `${Math.min(1, seconds / totalSeconds) * 100}%` }} />
      </span>
      <span className={styles.alert}>{urgent && running && urgentLabel}</span>
    </div>
  );
}
