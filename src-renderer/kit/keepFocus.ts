import type { MouseEvent } from 'react';

/** A clicked control does not take the focus: the next Enter still lifts the curtain. */
export function keepFocus(event: MouseEvent): void {
  event.preventDefault();
}
