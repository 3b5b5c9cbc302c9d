import { expect } from '@playwright/test';
import { button, field, keepRecoveryCode, openProfiles, profileCard, signUp } from '../profiles.ts';
import { showDialog, type Tour } from './tour.ts';

export const accounts: Tour = async (app, show) => {
  const { page } = app;
  await openProfiles(app);
  await show('empty');
  await button(page, 'Criar perfil').click();
  await field(page, 'Nome').fill('Vó Conceição');
  await field(page, 'Senha').fill('girassol-azul');
  await button(page.getByRole('dialog'), 'Criar perfil').click();
  await expect(page.getByRole('alert')).toBeVisible();
  await show('sign-up');
  await field(page, 'Repita a senha').fill('girassol-azul');
  await button(page.getByRole('dialog'), 'Criar perfil').click();
  await expect(button(page, 'Já anotei')).toBeVisible();
  await show('recovery-code');
  await keepRecoveryCode(page);
  await signUp(app, 'Beto');
  await button(profileCard(page, 'Vó Conceição'), 'Sair').click();
  await show('profiles');
  await button(profileCard(page, 'Vó Conceição'), 'Entrar').click();
  await showDialog(page, show, 'log-in');
};
