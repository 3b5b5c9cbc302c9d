import { useEffect } from 'react';

const isMac = () => navigator.userAgent.includes('Mac');

/** As the player reads it: "Ctrl+T", or "⌘T" on a Mac. */
export const shortcutLabel = (letter: string) => (isMac() ? `⌘${letter}` : `Ctrl+${letter}`);

/** As `aria-keyshortcuts` wants it. */
export const shortcutKeys = (letter: string) => `${isMac() ? 'Meta' : 'Control'}+${letter}`;

/** Ctrl or ⌘ with this letter presses the usable button that has it for `aria-keyshortcuts`. */
export function useShortcut(letter: string | undefined): void {
  useEffect(() => {
    if (!letter) return undefined;
    const onKeyDown = (event: KeyboardEvent) => {
      // Windows reports AltGr, which types letters, as Ctrl and Alt.
      const held = (isMac() ? event.metaKey : event.ctrlKey) && !event.altKey && !event.shiftKey;
      if (!held || event.repeat || event.defaultPrevented || event.key.toUpperCase() !== letter) return;
      const scope = [...document.querySelectorAll('dialog:modal')].at(-1) ?? document;
      const button = scope.querySelector<HTMLElement>(
        `[aria-keyshortcuts="${shortcutKeys(letter)}"]:not(:disabled, [inert] *)`,
      );
      if (!button) return;
      event.preventDefault();
      button.click();
    };
    addEventListener('keydown', onKeyDown);
    return () => removeEventListener('keydown', onKeyDown);
  }, [letter]);
}
