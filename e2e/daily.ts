// Steps in Palavra do Dia.
import { expect } from '@playwright/test';
import { button } from './profiles.ts';

export const modeCard = (page, name = 'Uma palavra') => page.getByRole('region', { name, exact: true });
export const rows = (page, board = 1) =>
  page.getByRole('region', { name: `Palavra ${board}` }).getByRole('img', { name: /: / });

/** Sets main's clock, which runs on from there, to a local time. */
export async function setClock(app, localTime) {
  await expect(app.page.getByRole('heading').first()).toBeVisible();
  await app.electron.evaluate((_, time) => {
    const RealDate = (globalThis.RealDate ??= Date);
    const ahead = new RealDate(time).getTime() - RealDate.now();
    globalThis.Date = new Proxy(RealDate, {
      construct: (target, args) =>
        Reflect.construct(target, args.length > 0 ? args : [RealDate.now() + ahead]),
    });
  }, localTime);
}

export async function openDaily(page) {
  await page.getByRole('button', { name: /^Palavra do Dia/ }).click();
  await expect(modeCard(page)).toBeVisible();
}

export async function begin(page, action = 'Jogar a de hoje', mode = 'Uma palavra') {
  await button(modeCard(page, mode), action).click();
  await expect(page.getByRole('textbox')).toBeFocused();
}

export async function enter(page, ...words) {
  for (const word of words) await page.keyboard.type(`${word}\n`);
}
