import { useEffect, useState, type CSSProperties } from 'react';
import styles from './motion.module.css';
import { TileWord } from './TileWord.tsx';
import { useReducedMotion } from './tokens.ts';

const MILLISECONDS = 2000;
const COLORS = ['last-play-face', 'word3', 'letter2', 'good', 'word2', 'letter3'];
const GOLDEN_ANGLE = 2.39996;

/** Spread as a sunflower's seeds are: evenly, with no pattern to be seen. */
const CONFETTI = Array.from({ length: 42 }, (_, index): CSSProperties & Record<`--${string}`, string> => {
  const reach = 14 + 5.2 * Math.sqrt(index);
  return {
    '--x': `${Math.cos(index * GOLDEN_ANGLE) * reach}cqw`,
    '--y': `${Math.sin(index * GOLDEN_ANGLE) * reach * 0.6}cqw`,
    '--spin': `${((index * 137) % 900) - 450}deg`,
    background: `var(--${COLORS[index % COLORS.length]})`,
    fontSize: `${1.4 + (index % 4) * 0.35}cqw`,
  };
});

interface Props {
  /** Spelled in tiles amid the confetti. */
  readonly word?: string;
  readonly caption?: string;
  /** Bursts in its parent's lower half, to leave the upper one in view. */
  readonly low?: boolean;
}

/** Two seconds of confetti over its positioned parent, once for each mount. It takes no input and is not read aloud. */
export function Celebration({ word, caption, low = false }: Props) {
  const reducedMotion = useReducedMotion();
  const [over, setOver] = useState(false);
  useEffect(() => {
    const timer = setTimeout(() => setOver(true), MILLISECONDS);
    return () => clearTimeout(timer);
  }, []);
  if (over) return null;
  return (
    <div className={styles.celebration} data-testid="celebration" data-low={low} aria-hidden>
      {!reducedMotion &&
        CONFETTI.map((style, index) => <i key={index} className={styles.confetto} style={style} />)}
      {word && (
        <div className={styles.banner}>
          <TileWord word={word} size={2.5} className={styles.word} />
          {caption}
        </div>
      )}
    </div>
  );
}
