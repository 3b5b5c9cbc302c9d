import { useId } from 'react';
import type { ChoiceProps } from './choice.ts';
import { classes } from './classes.ts';
import styles from './controls.module.css';

export function Segmented<Value>({
  label,
  hideLabel,
  hint,
  value,
  options,
  onChange,
  className,
}: ChoiceProps<Value>) {
  const id = useId();
  return (
    <div className={classes(styles.control, className)}>
      <span id={id} className={hideLabel ? 'sr-only' : styles.label}>
        {label}
      </span>
      <div
        className={styles.segments}
        role="radiogroup"
        aria-labelledby={id}
        aria-describedby={hint && `${id}-hint`}
      >
        {options.map((option) => (
          <label key={option.label} className={styles.segment}>
            <input
              type="radio"
              name={id}
              checked={option.value === value}
              onChange={() => onChange(option.value)}
            />
            {option.label}
          </label>
        ))}
      </div>
      {hint && (
        <p id={`${id}-hint`} className={styles.hint}>
          {hint}
        </p>
      )}
    </div>
  );
}
