import { expect, test } from './app.ts';
import { action, liftCurtain, moves, openRigged, pauseSheet } from './table.ts';

test('a dialog shows the clock that it covers and gives way at zero, and help stops the clock', async ({
  app,
}) => {
  const { page } = app;
  await openRigged(app, { secondsLeft: 8, options: { racks: 'open' } });
  await liftCurtain(page);
  await action(page, 'Dicionário').press('Enter');
  await expect(page.getByRole('dialog').getByTestId('dialog-clock')).toHaveText(/^0:0\d$/);
  await expect(moves(page)).toContainText('Tempo esgotado');
  await expect(page.getByRole('dialog')).toBeHidden();

  await action(page, 'Ajuda').click();
  await expect(page.getByRole('dialog').getByRole('heading', { name: 'Computador e dicas' })).toBeVisible();
  await expect(page.getByTestId('dialog-clock')).toBeHidden();
  await page.keyboard.press('Escape');
  await expect(pauseSheet(page)).toBeVisible();
});
