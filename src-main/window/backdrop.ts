import type { Settings } from '../../src-shared/ipc/settings.ts';

// The `page` colour of each theme in the renderer's tokens; e2e/window.spec.ts holds the two together.
const PAGES = { light: '#f6efe2', dark: '#1c1815', contrast: '#000000' };

/** What the window shows until the page has painted. */
export function backdropOf(theme: Settings['theme'], systemIsDark: boolean): string {
  if (theme !== 'system') return PAGES[theme];
  return systemIsDark ? PAGES.dark : PAGES.light;
}
