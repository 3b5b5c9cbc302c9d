import type { LucideIcon } from 'lucide-react';
import type { ComponentProps } from 'react';
import styles from './Button.module.css';
import { classes } from './classes.ts';
import { shortcutKeys, shortcutLabel, useShortcut } from './shortcuts.ts';

export interface ButtonProps extends ComponentProps<'button'> {
  variant?: 'primary' | 'secondary' | 'quiet' | 'danger';
  size?: 'small' | 'medium' | 'large';
  icon?: LucideIcon;
  /** The spoken name and the tooltip. A button with only an icon must have one. */
  label?: string;
  /** Counts every click of a quick run, for actions such as shuffling. */
  repeatable?: boolean;
  /** A capital letter: with Ctrl or ⌘, it presses the button from anywhere on the screen. */
  shortcut?: string;
}

export function Button({
  variant = 'secondary',
  size = 'medium',
  icon: Icon,
  label,
  repeatable = false,
  shortcut,
  className,
  children,
  onClick,
  onKeyDown,
  ...rest
}: ButtonProps) {
  useShortcut(shortcut);
  return (
    <button
      type="button"
      aria-label={label}
      title={shortcut ? [label, shortcutLabel(shortcut)].filter(Boolean).join(' · ') : label}
      aria-keyshortcuts={shortcut && shortcutKeys(shortcut)}
      className={classes(
        styles.button,
        styles[variant],
        styles[size],
        children == null && styles.iconOnly,
        className,
      )}
      // preventDefault also keeps a submit button from sending its form twice.
      onClick={(event) => (event.detail > 1 && !repeatable ? event.preventDefault() : onClick?.(event))}
      onKeyDown={(event) =>
        event.repeat && event.key === 'Enter' ? event.preventDefault() : onKeyDown?.(event)
      }
      {...rest}
    >
      {Icon && <Icon aria-hidden strokeWidth={2.4} />}
      {children}
    </button>
  );
}
