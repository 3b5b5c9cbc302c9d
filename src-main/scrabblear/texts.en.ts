import type { Texts } from './texts.ts';

export const en: Texts = { computer: 'Computer' };
