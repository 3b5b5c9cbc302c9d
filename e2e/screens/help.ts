import { boardReady } from '../board.ts';
import { showDialog, type Tour } from './tour.ts';

export const help: Tour = async (app, show) => {
  const { page } = app;
  for (const id of ['preferences', 'rules', 'shortcuts']) {
    await app.clickMenu(id);
    await showDialog(page, show, id);
  }
  await app.clickMenu('lesson');
  await boardReady(page);
  await show('lesson');
};
