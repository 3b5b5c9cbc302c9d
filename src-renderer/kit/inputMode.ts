const MODIFIERS = ['Shift', 'Control', 'Alt', 'Meta'];

/** Keeps `data-input` on the root at "keyboard" or "pointer", whichever was used last. */
export function followInputMode(): void {
  const { dataset } = document.documentElement;
  const use = (mode: string) => {
    if (dataset.input !== mode) dataset.input = mode;
  };
  addEventListener('keydown', ({ key }) => MODIFIERS.includes(key) || use('keyboard'), true);
  addEventListener('pointerdown', () => use('pointer'), true);
}
