import { translated } from '../../kit/language.ts';
import { en } from './texts.en.ts';
import { es } from './texts.es.ts';

const pt = {
  blurb: 'Cartas para 2 a 8: escape do vírus',
};

export type Texts = typeof pt;

export const t = translated({ 'pt-BR': pt, es, en });
