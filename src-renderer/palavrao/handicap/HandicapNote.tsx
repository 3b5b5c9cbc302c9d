import { Scale } from 'lucide-react';
import type { Handicap } from '../../../src-shared/palavrao/options.ts';
import styles from './handicap.module.css';
import { t } from './texts.ts';

/** A line under the scores that says who has the handicap. */
export function HandicapNote({ handicap, name }: { handicap: Handicap; name: string }) {
  return (
    <p className={styles.note}>
      <Scale aria-hidden />
      <span>{t.granted(t.amount(handicap))}</span> · <bdi>{name}</bdi>
    </p>
  );
}
