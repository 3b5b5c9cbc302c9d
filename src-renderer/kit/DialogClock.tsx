import { AlarmClock, Timer } from 'lucide-react';
import styles from './Dialog.module.css';
import {
  clockFace,
  URGENT_SECONDS,
  useRunningClock,
  useSecondsLeft,
  type RunningClock,
} from './runningClock.ts';

function TimeLeft({ millisecondsLeft, runningSince, label }: RunningClock) {
  const seconds = useSecondsLeft(millisecondsLeft, runningSince);
  const urgent = seconds <= URGENT_SECONDS;
  const Icon = urgent ? AlarmClock : Timer;
  return (
    <p className={styles.clock} data-urgent={urgent} data-testid="dialog-clock">
      <Icon role="img" aria-label={label} />
      {clockFace(seconds)}
    </p>
  );
}

/** A dialog does not stop the game's clock, so it shows it. */
export function DialogClock() {
  const { clock } = useRunningClock();
  return clock && <TimeLeft {...clock} />;
}
