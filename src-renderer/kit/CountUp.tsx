import { useEffect, useState } from 'react';
import styles from './motion.module.css';
import { useReducedMotion } from './tokens.ts';

const MILLISECONDS = { least: 350, eachPoint: 8, most: 1000 };

interface Props {
  readonly value: number;
  readonly format: (value: number) => string;
}

/** A number that counts up to each new value. Its text is always the final one: the steps are only drawn. */
export function CountUp({ value, format }: Props) {
  const reducedMotion = useReducedMotion();
  const [count, setCount] = useState({ from: value, to: value, shown: value });
  if (count.to !== value) {
    const from = reducedMotion ? value : Math.min(count.shown, value);
    setCount({ from, to: value, shown: from });
  }
  const { from, to, shown } = count;

  useEffect(() => {
    if (from === to) return undefined;
    const duration = Math.min(MILLISECONDS.most, MILLISECONDS.least + MILLISECONDS.eachPoint * (to - from));
    const start = performance.now();
    let frame = requestAnimationFrame(function step() {
      const left = Math.max(0, 1 - (performance.now() - start) / duration);
      const now = Math.round(to - (to - from) * left ** 2);
      setCount((last) => (last.to === to && last.shown !== now ? { ...last, shown: now } : last));
      if (now !== to) frame = requestAnimationFrame(step);
    });
    return () => cancelAnimationFrame(frame);
  }, [from, to]);

  const counting = shown !== to;
  return (
    <span className={styles.count} data-counting={counting}>
      <span className={counting ? 'sr-only' : undefined}>{format(value)}</span>
      {counting && <span className={styles.step} data-text={format(shown)} aria-hidden />}
    </span>
  );
}
