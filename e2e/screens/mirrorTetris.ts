import { expect } from '@playwright/test';
import { heightOf } from '../../src-shared/mirror-tetris/testing/bot.ts';
import { begin, dropToTheEnd, openTetris, resumeButton, signUpHere, skipUntil } from '../mirror-tetris.ts';
import { button } from '../profiles.ts';
import { showDialog, type Tour } from './tour.ts';

export const mirrorTetris: Tour = async (app, show) => {
  const { page } = app;
  await openTetris(page);
  await signUpHere(page, 'Ana');
  await begin(page);
  await skipUntil(page, (game) => game.inverted);
  await skipUntil(page, (game) => heightOf(game.board) >= 6, false);
  await show('mirrored');
  await button(page, 'Regras').click();
  await expect(page.getByRole('heading', { name: 'O espelho' })).toBeVisible();
  await showDialog(page, show, 'help');
  await resumeButton(page).click();
  const ending = await dropToTheEnd(page);
  await show('end');
  await button(ending, 'Agora não').click();
  await expect(page.getByRole('table')).toHaveCount(2);
  await show('start');
  await begin(page, '22×44');
  await skipUntil(page, (game) => heightOf(game.board) >= 12, false);
  await resumeButton(page).click();
  await show('large');
};
