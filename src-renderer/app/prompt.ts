import { create } from 'zustand';

/** A dialog of the shell's own, over whichever screen is on show. */
export type Prompt =
  | { readonly kind: 'message'; readonly title: string; readonly lines: readonly string[] }
  | { readonly kind: 'login'; readonly username: string; readonly onDone: () => void };

export const usePrompt = create<Prompt | null>(() => null);

export function closePrompt(): void {
  usePrompt.setState(null, true);
}

export function showMessage(title: string, ...lines: string[]): void {
  usePrompt.setState({ kind: 'message', title, lines }, true);
}

/** Asks each profile in turn to log in. `next` does not run if one of them gives up. */
export function afterLogins([username, ...others]: readonly string[], next: () => void): void {
  if (username === undefined) {
    closePrompt();
    next();
  } else {
    usePrompt.setState({ kind: 'login', username, onDone: () => afterLogins(others, next) }, true);
  }
}
