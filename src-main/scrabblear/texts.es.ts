import type { Texts } from './texts.ts';

export const es: Texts = { computer: 'Computadora' };
