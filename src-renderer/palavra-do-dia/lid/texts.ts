import { translated } from '../../kit/language.ts';
import { en } from './texts.en.ts';
import { es } from './texts.es.ts';

const pt = { blurb: 'Cinco letras, seis tentativas', solo: 'Uma palavra', practice: 'Treino' };

export type Texts = typeof pt;
export const t = translated({ 'pt-BR': pt, es, en });
