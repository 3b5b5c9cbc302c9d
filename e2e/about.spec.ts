import { readFileSync } from 'node:fs';
import { expect, test } from './app.ts';

const { version } = JSON.parse(readFileSync('package.json', 'utf8'));

test('Ajuda → Sobre shows the version, the credits and every licence in full', async ({ app }, testInfo) => {
  const { page } = app;
  await expect(page.getByRole('button', { name: 'Novo jogo' })).toBeVisible();
  await app.clickMenu('about');
  await expect(page.getByText(`Versão ${version}`)).toBeVisible();
  await expect(page.getByRole('region', { name: 'Dicionário de português' })).toContainText('VERO');
  await page.screenshot({ path: testInfo.outputPath('top.png') });

  const licences = {
    'Licença do Palavrão!': 'The Palavrão! authors',
    'LGPL-3.0': 'GNU LESSER GENERAL PUBLIC LICENSE',
    '@fontsource-variable/nunito': 'SIL OPEN FONT LICENSE',
    'better-sqlite3': 'Permission is hereby granted',
    'electron-store': 'Permission is hereby granted',
    konva: 'Permission is hereby granted',
  };
  for (const [name, words] of Object.entries(licences)) {
    const summary = page.locator('summary', { hasText: new RegExp(`^${name}(\\s|$)`) }).first();
    const text = summary.locator('+ pre');
    await expect(text).toBeHidden();
    await summary.click();
    await expect(text).toBeVisible();
    await expect(text).toContainText(words);
  }
  await expect(page.locator('summary', { hasText: 'vitest' })).toHaveCount(0);
  await page.screenshot({ path: testInfo.outputPath('libraries.png') });
});
