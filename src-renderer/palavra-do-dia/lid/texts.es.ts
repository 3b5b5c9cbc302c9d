import type { Texts } from './texts.ts';

export const es: Texts = { blurb: 'Cinco letras, seis intentos', solo: 'Una palabra', practice: 'Práctica' };
