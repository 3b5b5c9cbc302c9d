import { useId } from 'react';
import type { ChoiceProps } from './choice.ts';
import { classes } from './classes.ts';
import styles from './controls.module.css';

export function Select<Value>({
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
      <label htmlFor={id} className={hideLabel ? 'sr-only' : styles.label}>
        {label}
      </label>
      <select
        id={id}
        className={classes(styles.input, styles.select)}
        aria-describedby={hint && `${id}-hint`}
        value={options.findIndex((option) => option.value === value)}
        // Esc closes the open list, and not the dialog around it.
        onKeyDown={(event) => event.currentTarget.matches(':open') && event.stopPropagation()}
        onChange={(event) => {
          const chosen = options[event.target.selectedIndex];
          if (chosen) onChange(chosen.value);
        }}
      >
        {options.map((option, index) => (
          <option key={index} value={index}>
            {option.label}
          </option>
        ))}
      </select>
      {hint && (
        <p id={`${id}-hint`} className={styles.hint}>
          {hint}
        </p>
      )}
    </div>
  );
}
