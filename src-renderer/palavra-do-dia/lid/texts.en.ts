import type { Texts } from './texts.ts';

export const en: Texts = { blurb: 'Five letters, six tries', solo: 'One word', practice: 'Practice' };
