import { expect } from '@playwright/test';
import { button } from '../profiles.ts';
import {
  atStage,
  card,
  letPass,
  lift,
  openCorona,
  openRigged,
  playCard,
  result,
  startRigged,
} from '../xo-corona.ts';
import { showDialog, type Tour } from './tour.ts';

const DRAWN = 'coringa-1 coringa-1 ataque pular cancelamento favor fake-news coringa-2 coringa-3'.split(' ');
const ROUNDS = DRAWN.flatMap((drawn) => [drawn, ...Array(7).fill(null)]);

/** Eight seats draw until Ana's hand is big. The last of them is saved by a Prevenção. */
const CROWD = {
  dealt: [['lockdown', 'prever', 'embaralhar', 'coringa-1']],
  top: [...ROUNDS.with(-1, 'contaminacao'), 'pular', 'coringa-4'],
  moves: [...ROUNDS.slice(1).fill('draw'), { kind: 'draw', depth: 1 }],
};

/** Ana has spent her Prevenção, and the Contaminação is on top again. */
const DUEL = {
  seats: 'pb',
  dealt: [['fake-news', 'ataque', 'pular', 'favor']],
  top: ['contaminacao'],
  moves: [{ kind: 'draw', depth: 1 }, 'draw'],
};

export const xoCorona: Tour = async (app, show) => {
  const { page } = app;
  await openCorona(page);
  for (const added of ['um robô', 'um robô', 'uma pessoa', 'uma pessoa'])
    await button(page, `Mais ${added}`).click();
  await page.getByLabel('Nome no lugar 1').fill('Ana');
  await show('start');
  await startRigged(app, CROWD);
  await atStage(page, 'curtain');
  await show('curtain');
  await lift(page);
  await card(page, 'Rolo de papel').check();
  await show('playing');
  await playCard(page, 'Lockdown');
  await showDialog(page, show, 'target');
  await card(page, 'Rolo de papel').check();
  await page.getByRole('button', { name: /^Trinca/ }).click();
  await page.keyboard.press('Enter');
  await showDialog(page, show, 'naming');
  await playCard(page, 'Prever');
  await letPass(page);
  await lift(page);
  await show('foreseen');
  await page.getByRole('button', { name: /Descarte/ }).click();
  await showDialog(page, show, 'discards');
  await button(page, 'Regras').click();
  await expect(page.getByRole('heading', { name: 'Fugir do vírus' })).toBeVisible();
  await showDialog(page, show, 'help');
  await playCard(page, 'Embaralhar');
  await atStage(page, 'chance');
  // Its five seconds may run out while it is shown.
  await show('chance');

  await openRigged(app, DUEL);
  await atStage(page, 'turn');
  await show('duel');
  await button(page, 'Comprar').click();
  await expect(result(page)).toBeVisible();
  await show('end');
};
