import { expect } from '@playwright/test';

export const profileCard = (page, name) => page.getByRole('region', { name, exact: true });
export const field = (page, label) => page.getByRole('dialog').getByLabel(label, { exact: true });
export const button = (scope, name) => scope.getByRole('button', { name, exact: true });

export async function openProfiles(app) {
  // The menu's command is lost on a page that is not listening yet.
  await expect(async () => {
    await app.clickMenu('profiles');
    await expect(app.page.getByRole('heading', { name: 'Perfis', exact: true })).toBeVisible({
      timeout: 2000,
    });
  }).toPass({ timeout: 30_000 });
}

/** Reads the recovery code that is on show, and closes its dialog. */
export async function keepRecoveryCode(page) {
  const dialog = page.getByRole('dialog', { name: 'Guarde seu código de recuperação' });
  const code = await dialog.getByRole('textbox').inputValue();
  await button(dialog, 'Já anotei').click();
  await expect(dialog).toBeHidden();
  return code;
}

/**
 * Makes a profile, from any screen, and ends on the profiles screen with it logged in.
 * Its username is the name in lower case. Gives the recovery code, or null without a password.
 */
export async function signUp(app, name, { password = '', remember = false } = {}) {
  const { page } = app;
  await openProfiles(app);
  await button(page, 'Criar perfil').click();
  await field(page, 'Nome').fill(name);
  if (password) {
    await field(page, 'Senha').fill(password);
    await field(page, 'Repita a senha').fill(password);
  } else await field(page, 'Proteger com senha').uncheck();
  if (remember) await field(page, 'Lembrar de mim').check();
  await button(page.getByRole('dialog'), 'Criar perfil').click();
  const code = password ? await keepRecoveryCode(page) : null;
  await expect(button(profileCard(page, name), 'Sair')).toBeVisible();
  return code;
}

/** Answers the login dialog that asks for this profile, as resuming a game does. */
export async function answerLogin(page, name, password = '') {
  const dialog = page.getByRole('dialog', { name: `Entrar como ${name}`, exact: true });
  if (password) await dialog.getByLabel('Senha', { exact: true }).fill(password);
  await button(dialog, 'Entrar').click();
  await expect(dialog).toBeHidden();
}

/** Logs in from any screen, and ends on the profiles screen. */
export async function logIn(app, name, password = '') {
  await openProfiles(app);
  await button(profileCard(app.page, name), 'Entrar').click();
  await answerLogin(app.page, name, password);
}
