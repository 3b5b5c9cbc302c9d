/** Long enough for a dialog that was closing to have closed. */
const DELAY_MILLISECONDS = 80;
const KEPT_MILLISECONDS = 8000;

/**
 * Has screen readers say a text, once, after what they are already saying. Nothing is shown.
 * All outside an open dialog is inert, so each dialog has an `Announcer` of its own.
 */
export function announce(text: string): void {
  setTimeout(() => {
    const inDialog = [...document.querySelectorAll('dialog:modal [data-announcer]')].at(-1);
    const region = inDialog ?? document.querySelector('#root > [data-announcer]');
    const line = document.createElement('div');
    line.textContent = text;
    region?.append(line);
    setTimeout(() => line.remove(), KEPT_MILLISECONDS);
  }, DELAY_MILLISECONDS);
}
