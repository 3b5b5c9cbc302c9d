// Steps on ScrabbleAR's screens, by their Spanish labels.
import { expect, type Page } from '@playwright/test';
import { columnName } from '../src-shared/core/grid.ts';
import type { App } from './app.ts';
import { boardReady, stageOf } from './board.ts';
import { button } from './profiles.ts';
import { rigStoredScrabblear } from './scrabblear-rig.ts';

export const verdict = (page: Page) => page.getByTestId('verdict');
export const turns = (page: Page) => page.getByRole('region', { name: 'Jugadas' }).getByRole('listitem');
export const side = (page: Page, name: string) =>
  page.getByRole('region', { name: 'Marcador' }).getByRole('listitem', { name });
export const result = (page: Page) => page.getByRole('region', { name: 'Fin de la partida' });

export async function openScrabblear(page: Page) {
  await page.getByRole('button', { name: /^ScrabbleAR/ }).click();
  await expect(button(page, 'Iniciar')).toBeVisible();
}

export async function unpause(page: Page) {
  await page.getByRole('button', { name: /Partida en pausa/ }).click();
  await boardReady(page);
}

/** From the home screen, as far as the pause that a reopened game starts in. */
export async function reopen(page: Page) {
  await page
    .getByRole('button', { name: /^Continuar/ })
    .first()
    .click();
  await expect(page.getByRole('main')).toHaveAttribute('data-stage', 'paused');
}

/** From the start screen: starts a game, deals it anew as `rig` says, and waits for the player's turn. */
export async function startRigged(app: App, rig) {
  const { page } = app;
  await button(page, 'Iniciar').click();
  await boardReady(page);
  await button(page, 'Inicio').click();
  await expect(button(page, 'Novo jogo')).toBeVisible();
  rigStoredScrabblear(app.dataDir, rig);
  await reopen(page);
  await unpause(page);
}

/** Waits until so many turns are listed, the computer's tiles have landed and it is the player's turn. */
export async function awaitTurns(page: Page, count: number) {
  await expect(turns(page)).toHaveCount(count);
  await boardReady(page);
  await expect(stageOf(page)).not.toHaveAttribute('data-arriving');
}

/** The first square of a row that has no tile yet. */
export async function freeRow(page: Page, col = 1): Promise<string> {
  const row = await page
    .getByRole('grid')
    .getByRole('row')
    .evaluateAll((rows) =>
      rows.findIndex(({ children }) => Array.from(children).every((cell) => /vacía/.test(cell.ariaLabel))),
    );
  return `${columnName(col)}${row + 1}`;
}

export async function finish(page: Page) {
  await button(page, 'Terminar').click();
  await button(page.getByRole('dialog'), 'Terminar').press('Enter');
  await expect(result(page)).toBeVisible();
}
