import { expect } from '@playwright/test';
import { typeWord } from '../board.ts';
import {
  action,
  liftCurtain,
  moves,
  openRigged,
  pause,
  pendingPlay,
  pickForSwap,
  submit,
  unpause,
} from '../table.ts';
import { playFamilyGame, storeFamilyGame } from './familyGame.ts';
import { showDialog, type Tour } from './tour.ts';

export const table: Tour = async (app, show) => {
  const { page } = app;
  await storeFamilyGame(app);
  await playFamilyGame(app);
  await show('curtain');
  await liftCurtain(page);
  await typeWord(page, 'N11', 'velha', 'down');
  await expect(pendingPlay(page)).toContainText('OVELHA');
  // A click puts the keyboard's ring away, for the README's picture.
  await action(page, 'Jogadas').click();
  await show('playing');

  await page.keyboard.press('Escape');
  await typeWord(page, 'N11', 'hv', 'down');
  await page.keyboard.press('Enter');
  await expect(page.getByText(/OHV.*dicionário/).first()).toBeVisible();
  await action(page, 'Jogadas').focus();
  await page.keyboard.press('Tab');
  await page.keyboard.press('Enter');
  await show('refused');

  await page.locator('[data-rack]').focus();
  await page.keyboard.press('End');
  await page.keyboard.press('ArrowLeft');
  await page.keyboard.press('Enter');
  await showDialog(page, show, 'joker');
  await page.keyboard.press('Escape');
  await pickForSwap(page, 'VH');
  await showDialog(page, show, 'swap');
  await action(page, 'Desistir').click();
  await showDialog(page, show, 'resign');

  await action(page, 'Dica').click();
  await page.getByRole('dialog').getByRole('button').last().press('Enter');
  await expect(action(page, 'Ver palavra')).toBeVisible();
  await show('hint');
  await pause(page);
  await show('paused');
  await unpause(page);
  await app.clickMenu('home');
  await expect(page.getByRole('button', { name: 'Continuar' })).toBeVisible();
  await show('home');

  const seats = [
    { name: 'Ana', profileId: null },
    { name: 'Tucano', profileId: null, computer: 'club' },
  ];
  await openRigged(app, { seats, racks: ['CASAMOR', 'BOLADEI'], options: { moveSeconds: 600 } });
  await unpause(page);
  await typeWord(page, 'H8', 'casa');
  await submit(page);
  await expect(moves(page)).toHaveCount(2, { timeout: 20_000 });
  await show('computer');
};
