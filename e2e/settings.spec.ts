import { mkdir, readdir, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { expect, test } from './app.ts';

test('a settings file full of NUL bytes is kept aside, and the app says so', async ({ stoppedApp: app }) => {
  await mkdir(app.dataDir);
  await writeFile(join(app.dataDir, 'settings.json'), Buffer.alloc(200));
  const page = await app.launch();
  const kept = (await readdir(app.dataDir)).find((name) => name.startsWith('settings.json.broken'));
  await expect(page.getByRole('dialog')).toContainText(kept);
  await page.reload();
  await page.getByRole('button', { name: 'Novo jogo' }).click();
  await expect(page.getByRole('button', { name: 'Começar' })).toBeVisible();
  await expect(page.getByRole('dialog')).toBeHidden();

  await page.evaluate(() => window.bridge.invoke('settings:change', { language: 'es' }));
  await app.relaunch();
  await expect(app.page.locator('html')).toHaveAttribute('lang', 'es');
});
