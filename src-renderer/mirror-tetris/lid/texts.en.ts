import type { Texts } from './texts.ts';

export const en: Texts = {
  blurb: 'Fit the blocks, even in the mirror',
};
