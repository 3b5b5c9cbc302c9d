import { Star } from 'lucide-react';
import { classes } from './classes.ts';
import styles from './tiles.module.css';

export interface TileWordProps {
  word: string;
  /** A tile's side, in rem. */
  size?: number;
  /** The number in each tile's corner, by position. */
  points?: readonly (number | undefined)[];
  /** The positions of the jokers. One that has no letter shows a star, as on the rack. */
  jokers?: readonly number[];
  className?: string;
}

export function TileWord({ word, size = 2, points, jokers, className }: TileWordProps) {
  return (
    <span
      role="img"
      aria-label={word}
      className={classes(styles.word, className)}
      style={{ fontSize: `${size}rem` }}
    >
      {Array.from(word.normalize().toUpperCase(), (letter, index) => (
        <span key={index} className={classes(styles.tile, jokers?.includes(index) && styles.joker)}>
          <span className={styles.letter}>
            {jokers?.includes(index) && !/\p{L}/u.test(letter) ? <Star className={styles.star} /> : letter}
          </span>
          {points?.[index] !== undefined && <span className={styles.points}>{points[index]}</span>}
        </span>
      ))}
    </span>
  );
}
