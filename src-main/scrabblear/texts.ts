import { translated } from '../settings/language.ts';
import { en } from './texts.en.ts';
import { es } from './texts.es.ts';

const pt = { computer: 'Computador' };

export type Texts = typeof pt;
export const t = translated({ 'pt-BR': pt, es, en });
