import type { MouseEvent } from 'react';

/** A clicked button does not take the focus: the next Enter plays the word, and does not press it again. */
export function keepFocus(event: MouseEvent): void {
  event.preventDefault();
}
