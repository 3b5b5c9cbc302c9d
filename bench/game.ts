import type { Page } from '@playwright/test';

/** From the home screen to the table of a guest game. */
export async function startGuestGame(page: Page): Promise<void> {
  await page.getByRole('button', { name: 'Novo jogo' }).click();
  await page.getByRole('button', { name: 'Começar' }).click();
  await page.locator('canvas').first().waitFor({ state: 'attached' });
}
