import type { Texts } from './texts.ts';

export const es: Texts = {
  blurb: 'Encaja las piezas, hasta en el espejo',
};
