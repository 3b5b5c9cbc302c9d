import { translated } from '../../kit/language.ts';
import { en } from './texts.en.ts';
import { es } from './texts.es.ts';

const pt = {
  blurb: 'Encaixe as peças, até no espelho',
};

export type Texts = typeof pt;
export const t = translated({ 'pt-BR': pt, es, en });
