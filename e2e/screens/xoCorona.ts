import { expect } from '@playwright/test';
import { button } from '../profiles.ts';
import { writeCoronaSave } from '../xo-corona-rig.ts';
import { atStage, card, letPass, lift, openCorona, playCard, result, startRigged } from '../xo-corona.ts';
import { showDialog, type Tour } from './tour.ts';

const BIG_HAND =
  `prevencao prevencao ataque ataque pular cancelamento cancelamento embaralhar prever prever favor
  lockdown fake-news coringa-1 coringa-1 coringa-1 coringa-2 coringa-3 coringa-3 coringa-5`.split(/\s+/);

export const xoCorona: Tour = async (app, show) => {
  const { page } = app;
  await openCorona(page);
  for (const added of ['um robô', 'um robô', 'uma pessoa', 'uma pessoa'])
    await button(page, `Mais ${added}`).click();
  await page.getByLabel('Nome no lugar 1').fill('Ana');
  await show('start');
  await startRigged(app, {
    hands: [BIG_HAND, [], [], [], [], [], ['prevencao', 'troca-tudo', 'coringa-4'], []],
    top: ['pular', 'contaminacao', 'coringa-4', 'contaminacao'],
    starter: 5,
    moves: ['draw', 'draw', 'draw'],
  });
  await atStage(page, 'curtain');
  await show('curtain');
  await lift(page);
  await card(page, 'Rolo de papel').check();
  await show('playing');
  await playCard(page, 'Lockdown');
  await showDialog(page, show, 'target');
  await playCard(page, 'Prever');
  await letPass(page);
  await lift(page);
  await show('foreseen');
  await button(page, 'Regras').click();
  await expect(page.getByRole('heading', { name: 'Fugir do vírus' })).toBeVisible();
  await showDialog(page, show, 'help');
  await playCard(page, 'Embaralhar');
  await atStage(page, 'chance');
  // Its five seconds may run out while it is shown.
  await show('chance');

  const hands = [['fake-news', 'ataque', 'pular', 'favor', 'coringa-4']];
  await app.answerOpenDialog(
    await writeCoronaSave(app.folder, { seats: 'pb', hands, top: ['contaminacao'] }),
  );
  await app.clickMenu('open');
  await page.getByRole('dialog').getByRole('button').click();
  await atStage(page, 'turn');
  await show('duel');
  await button(page, 'Comprar').click();
  await expect(result(page)).toBeVisible();
  await show('end');
};
