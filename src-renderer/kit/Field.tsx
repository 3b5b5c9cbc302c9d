import { CircleAlert } from 'lucide-react';
import { useId, type ComponentProps } from 'react';
import { classes } from './classes.ts';
import styles from './controls.module.css';

export interface FieldProps extends Omit<ComponentProps<'input'>, 'onChange'> {
  label: string;
  hideLabel?: boolean;
  hint?: string;
  /** Takes the hint's place. */
  error?: string | null;
  onChange: (value: string) => void;
}

export function Field({
  label,
  hideLabel,
  hint,
  error,
  onChange,
  className,
  autoFocus,
  ...input
}: FieldProps) {
  const id = useId();
  const noteId = `${id}-note`;
  return (
    <div className={classes(styles.control, className)}>
      <label htmlFor={id} className={hideLabel ? 'sr-only' : styles.label}>
        {label}
      </label>
      <input
        id={id}
        className={styles.input}
        spellCheck={false}
        autoFocus={autoFocus}
        data-autofocus={autoFocus || undefined}
        aria-invalid={Boolean(error)}
        aria-describedby={error || hint ? noteId : undefined}
        onChange={(event) => onChange(event.target.value)}
        {...input}
      />
      {error ? (
        <p key="error" id={noteId} className={styles.error} role="alert">
          <CircleAlert aria-hidden />
          {error}
        </p>
      ) : (
        hint && (
          <p id={noteId} className={styles.hint}>
            {hint}
          </p>
        )
      )}
    </div>
  );
}
