import { useId, type ComponentProps } from 'react';
import styles from './Card.module.css';
import { classes } from './classes.ts';

export function Card({ title, className, children, ...rest }: ComponentProps<'section'>) {
  const id = useId();
  return (
    <section className={classes(styles.card, className)} aria-labelledby={title && id} {...rest}>
      {title && (
        <h2 id={id} className={styles.title}>
          {title}
        </h2>
      )}
      {children}
    </section>
  );
}
