import type { Handicap } from '../../../src-shared/palavrao/options.ts';
import { Select } from '../../kit/Select.tsx';
import styles from './handicap.module.css';
import { t } from './texts.ts';

const USUAL = { kind: 'points', amount: 50 } as const;
const SIZES = [
  ...[25, 50, 75, 100, 150, 200].map((amount) => ({ kind: 'points' as const, amount })),
  ...[30, 60, 120, 300].map((amount) => ({ kind: 'seconds' as const, amount })),
];

interface Props {
  names: readonly string[];
  hasClock: boolean;
  value: Handicap | null;
  onChange: (handicap: Handicap | null) => void;
}

export function HandicapPicker({ names, hasClock, value, onChange }: Props) {
  const sizes = SIZES.filter(({ kind }) => hasClock || kind === 'points');
  return (
    <div className={styles.picker}>
      <Select
        className={styles.who}
        label={t.title}
        value={value?.seat ?? null}
        options={[{ value: null, label: t.nobody }, ...names.map((label, seat) => ({ value: seat, label }))]}
        onChange={(seat) => onChange(seat === null ? null : { ...(value ?? USUAL), seat })}
      />
      {value && (
        <Select
          hideLabel
          label={t.size}
          value={sizes.find(({ kind, amount }) => kind === value.kind && amount === value.amount)}
          options={sizes.map((size) => ({ value: size, label: t.amount(size) }))}
          onChange={(size) => onChange({ ...value, ...size })}
        />
      )}
      <p className={styles.hint}>{value ? t.hints[value.kind] : t.hint}</p>
    </div>
  );
}
